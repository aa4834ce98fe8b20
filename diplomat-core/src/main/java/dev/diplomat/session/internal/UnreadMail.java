package dev.diplomat.session.internal;

import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.List;

/** Mail that has not been read yet, and the phase in which it was written. */
public record UnreadMail(Power sender, List<Power> to, String text, Phase phase) {}
