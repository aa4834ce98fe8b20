package dev.diplomat.table.internal;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Loaded on first use: SLF4J complains of a missing back end, and a quiet game must not. */
public final class Log {
  public static final Logger TABLE = LoggerFactory.getLogger("dev.diplomat.table.Table");

  private Log() {}
}
