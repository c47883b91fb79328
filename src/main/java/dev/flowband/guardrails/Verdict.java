package dev.flowband.guardrails;

import java.util.List;

/** What the guardrails allow of a Reading's requests: the new Grants, the actions that are due, and why. */
public record Verdict(Grants grants, List<Act> acts, List<Ruling> rulings) {}
