import { api } from "../lib/api.js";
import { go } from "../lib/router.js";
import { gameView } from "./view.js";

export async function gamePage({ id, signal }) {
  const game = await api.get(`/games/${id}`);
  if (signal.aborted) return null;
  const onOver = () => go(`/review/${id}`, { replace: true });
  return game.over ? onOver() : gameView({ game, signal, onOver });
}
