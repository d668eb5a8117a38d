// The owner's backups, exports and imports.

/** @returns {Promise<App.View>} */
export async function dataPage() {
  return null;
}
