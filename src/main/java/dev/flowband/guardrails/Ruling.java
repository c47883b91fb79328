package dev.flowband.guardrails;

import java.util.List;

/**
 * What the guardrails made of all that was requested of one attribute or action.
 *
 * @param granted whether a change or the action went out
 * @param limits the guardrails that cut something off
 * @param sentence all of this for a designer, with the actual values
 */
public record Ruling(String target, boolean granted, List<Guardrail> limits, String sentence) {}
