package dev.flowband.guardrails;

/**
 * One call that a Rule made on {@code game}.
 *
 * @param target the attribute's or the action's name
 * @param words the call as a phrase, such as "decrease mud_speed by 10%"
 */
public record Request(String target, String words) {}
