package dev.diplomat.language.internal.daide;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import dev.diplomat.language.internal.tree.Seasons;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** The words of DAIDE that belong to no board: their codes on the wire, and their press levels. */
public final class Keywords {
  /** The level at which press may be any text. */
  public static final int FREE_TEXT = 8000;

  /** The largest number that a token can hold. */
  public static final int MAX_NUMBER = 8191;

  /** Each row has the code of its first name; the others count up, and a dash is a gap. */
  private static final String CODE_ROWS =
      """
      4000 ( )
      4200 AMY FLT
      4320 CTO CVY HLD MTO SUP VIA
      4340 DSB RTO
      4380 BLD REM WVE
      4400 MBV BPR CST ESC FAR HSC NAS NMB NMR NRN NRS NSA NSC NSF NSP NST NSU NVR NYU YSC
      4500 SUC BNC CUT DSR FLD NSO RET
      4600 NCS - NEC - ECS - SEC - SCS - SWC - WCS - NWC
      4700 SPR SUM FAL AUT WIN
      4800 CCD DRW FRM GOF HLO HST HUH IAM LOD MAP MDF MIS NME NOT NOW OBS
      4810 OFF ORD OUT PRN REJ SCO SLO SND SUB SVE THX TME YES ADM SMR
      4900 AOA BTL ERR LVL MRT MTL NPB NPR PDA PTL RTL UNO WRT DSD
      4A00 ALY AND BWX DMZ ELS EXP FWD FCT FOR HOW IDK IFF INS IOU OCC ORR
      4A10 PCE POB PPT PRP QRY SCD SRY SUG THK THN TRY UOM VSS WHT WHY XDO
      4A20 XOY YDO CHO BCC UNT CCL NAR
      """;

  /** A keyword that lost its code long ago, and that no board may use. */
  private static final String RETIRED = "EPP";

  /** The codes, as the protocol document of Parlance lists them. */
  public static final Map<String, Integer> CODES = codes();

  /** The phases of a year, in the sequence of {@link Seasons}. */
  static final ImmutableList<String> SEASONS = ImmutableList.of("SPR", "SUM", "FAL", "AUT", "WIN");

  static final ImmutableList<String> COASTS =
      ImmutableList.of("NCS", "NEC", "ECS", "SEC", "SCS", "SWC", "WCS", "NWC");

  /** The verbs that may follow a unit. */
  static final ImmutableList<String> ORDERS =
      ImmutableList.of("HLD", "MTO", "SUP", "CVY", "CTO", "RTO", "DSB", "BLD", "REM");

  /** The words that open a message, with their levels. Levels 140 to 160 are DAIDE++. */
  static final ImmutableMap<String, Integer> MESSAGES =
      levels(
          "10 PRP FCT YES REJ BWX HUH TRY CCL",
          "60 INS QRY SUG THK IDK",
          "70 WHT HOW",
          "80 EXP SRY",
          "100 IFF",
          "120 FRM",
          "130 WHY POB",
          "140 HPY UHY ANG");

  /** The words that open an arrangement, with their levels. */
  static final ImmutableMap<String, Integer> ARRANGEMENTS =
      levels(
          "10 PCE ALY DRW SLO NOT NAR",
          "20 XDO DMZ",
          "30 AND ORR",
          "40 SCD OCC",
          "50 CHO",
          "90 FOR",
          "110 XOY YDO",
          "120 SND FWD BCC",
          "150 ROF",
          "160 ULB UUB");

  private Keywords() {}

  /** Whether no power or province may have a token. The words of DAIDE++ are not reserved. */
  public static boolean isReserved(String token) {
    return CODES.containsKey(token) || token.equals(RETIRED);
  }

  /** The level from which press may hold a word; 0 if it opens no message or arrangement. */
  public static int levelOf(String word) {
    return MESSAGES.getOrDefault(word, ARRANGEMENTS.getOrDefault(word, 0));
  }

  /** Whether a word opens an arrangement, and not a whole message. */
  public static boolean opensArrangement(String word) {
    return ARRANGEMENTS.containsKey(word);
  }

  /** Whether a word opens a message or an arrangement. */
  static boolean opensPress(String word) {
    return MESSAGES.containsKey(word) || ARRANGEMENTS.containsKey(word);
  }

  private static ImmutableMap<String, Integer> codes() {
    ImmutableMap.Builder<String, Integer> codes = ImmutableMap.builder();
    for (String row : CODE_ROWS.lines().toList()) {
      int code = HexFormat.fromHexDigits(row, 0, 4);
      for (String name : Splitter.on(' ').split(row.substring(5))) {
        if (!name.equals("-")) {
          codes.put(name, code);
        }
        code++;
      }
    }
    return codes.buildOrThrow();
  }

  private static ImmutableMap<String, Integer> levels(String... rows) {
    ImmutableSortedMap.Builder<String, Integer> levels = ImmutableSortedMap.naturalOrder();
    for (String row : rows) {
      List<String> words = Splitter.on(' ').splitToList(row);
      words.subList(1, words.size()).forEach(w -> levels.put(w, Integer.valueOf(words.get(0))));
    }
    return levels.buildOrThrow();
  }
}
