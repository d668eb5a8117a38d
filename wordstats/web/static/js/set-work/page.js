export { homePage as setWorkPage } from "../pages/home.js";
