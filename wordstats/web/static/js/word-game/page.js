import { api } from "../lib/api.js";
import { carriedNotices } from "../lib/notices.js";
import { go } from "../lib/router.js";
import { gameView } from "./view.js";

/** @param {App.Visit} visit */
export async function gamePage({ id, signal }) {
  const game = await api.get(`/games/${id}`);
  if (signal.aborted) return null;
  if (game.over && !game.may.includes("stop_looking"))
    return go(`/review/${id}`, { replace: true });
  const notices = [...carriedNotices(`/game/${id}`), ...game.notices];
  const onOver = () => go(`/review/${id}?fresh=1`, { replace: true });
  return gameView({ game: { ...game, notices }, signal, onOver });
}
