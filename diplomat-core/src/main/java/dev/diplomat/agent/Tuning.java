package dev.diplomat.agent;

final class Tuning {
  private Tuning() {}

  static double of(String name, double usual) {
    return Double.parseDouble(System.getProperty("t." + name, "" + usual));
  }
}
