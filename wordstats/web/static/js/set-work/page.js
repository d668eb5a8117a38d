import { plannerPage } from "./planner.js";
import { workPage } from "./work.js";

/** @param {App.Visit} visit */
export const setWorkPage = (visit) => (visit.id ? workPage(visit) : plannerPage(visit));
