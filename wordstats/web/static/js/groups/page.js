export { homePage as groupsPage } from "../pages/home.js";
