/** @import { Settings } from "../settings.js" */
/** @import { Outcome } from "./outcome.js" */
import { describe } from "../problems.js";

/**
 * Performs a Decision's actions: in the session that caused them, or for every member of a group, and only in time.
 *
 * @param {Settings} settings
 * @param {Outcome} outcome
 */
export function performActions({ actions, session, group, clock }, outcome) {
  const { decision } = outcome;
  const ours = decision.session === session;
  if (!ours && !group) return;
  // Another member's clock gave that 'at', and says nothing about this one.
  const age = clock() - (ours ? decision.at : outcome.receivedAt);
  for (const { name, args = {}, expires_in } of decision.actions) {
    const handler = actions.get(name);
    if (age >= expires_in) {
      outcome.note("expired", `${name} had expired`);
    } else if (!handler) {
      outcome.note("unhandled", `the game has no handler for ${name}`);
    } else {
      try {
        handler(args);
        outcome.note("done");
      } catch (error) {
        outcome.note("unhandled", `${name} threw: ${describe(error)}`);
      }
    }
  }
}
