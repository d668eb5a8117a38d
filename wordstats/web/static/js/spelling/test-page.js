export { homePage as testPage } from "../pages/home.js";
