package dev.diplomat.beliefs;

/**
 * A belief about a quantity, with the weight of the evidence for it.
 *
 * @param value from 0 to 1
 * @param weight roughly how many seasons of evidence it rests on; 0 for a mere assumption
 */
public record Impression(double value, double weight) {}
