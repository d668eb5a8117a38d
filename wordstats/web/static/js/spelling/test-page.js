// A list's test: the teacher's page, or a pupil's.

import { api } from "../lib/api.js";
import { pupilsTest } from "./test-pupil.js";
import { teachersTest } from "./test-teacher.js";
import { voicesFound } from "./voice.js";

/** A child may take it on the owner's device. @param {App.Visit} visit */
export async function testPage({ id, me, query, signal }) {
  if (me.isOwner && !query.take) return teachersTest(await api.get(`/tests/${id}`), me, signal);
  const sheet = await api.get(`/tests/${id}/sheet`);
  if (sheet.to_say) await voicesFound();
  return signal.aborted ? null : pupilsTest(sheet, me, signal);
}
