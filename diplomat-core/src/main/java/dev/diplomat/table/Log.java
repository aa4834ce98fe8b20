package dev.diplomat.table;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Loaded on first use: SLF4J complains of a missing back end, and a quiet game must not. */
final class Log {
  static final Logger TABLE = LoggerFactory.getLogger(Table.class);

  private Log() {}
}
