// Finding a pupil in a long list.

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {Api.PlayerView} player */
export const groupsLine = ({ groups = [] }) => groups.join(", ");

/** By any part of their name or their group's. @param {Api.PlayerView} player @param {string} typed */
export function isFound(player, typed) {
  const text = plain(`${player.name} ${groupsLine(player)}`);
  return plain(typed)
    .split(/\s+/)
    .every((part) => text.includes(part));
}
