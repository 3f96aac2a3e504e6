package dev.trunnion.web.jdk;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.text.Bidi;
import java.text.Normalizer;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Uses the class library as the engine and games do. Compiled for a browser, it must give the same
 * lines as on the JVM.
 */
@SuppressWarnings({ // It does what careless scripts do, too.
  "AlwaysThrows",
  "CompareToZero",
  "IdentityBinaryExpression",
  "JdkObsolete",
  "ModifyCollectionInEnhancedForLoop"
})
public final class Differential {
  private record Cell(int x, long y, double weight, float size, boolean isOpen, String name) {}

  private enum Suit {
    CLUBS,
    HEARTS,
    SPADES
  }

  private final List<String> lines = new ArrayList<>();

  private Differential() {}

  public static void main(String[] arguments) {
    run().forEach(System.out::println);
  }

  public static List<String> run() {
    Differential all = new Differential();
    all.operators();
    all.math();
    all.numbersAsText();
    all.random();
    all.collections();
    all.streams();
    all.strings();
    all.patterns();
    all.bytes();
    all.others();
    return all.lines;
  }

  private void operators() {
    doubles("remainder", (a, b) -> a % b);
    doubles("float arithmetic", (a, b) -> (float) a % (float) b + (float) a * (float) b / 3);
    doubles("negation", (a, b) -> -a * 1 + -(b - b));
    doubles("casts", (a, b) -> (int) a + (long) b + (short) a + (char) b + (byte) (float) a);
    doubles(
        "from long",
        (a, b) -> (float) Double.doubleToLongBits(a) + (double) Double.doubleToLongBits(b));
    doubles(
        "comparisons",
        (a, b) ->
            (a < b ? 1 : 0)
                + (!(a >= b) ? 2 : 0)
                + (a != b ? 4 : 0)
                + (!(a <= b) || a > 1 ? 8 : 0));
    doubles("compare", (a, b) -> Double.compare(a, b) + 3 * Float.compare((float) a, (float) b));
    doubles(
        "hashCode",
        (a, b) -> Double.hashCode(a) ^ Float.hashCode((float) b) ^ Long.hashCode((long) a));
    doubles(
        "records", (a, b) -> cell(a).hashCode() + (cell(a).equals(cell(Math.abs(a))) ? 0.5 : 0));
    for (int divisor : new int[] {0, -1, 7}) {
      line("int division", () -> List.of(Integer.MIN_VALUE / divisor, Integer.MIN_VALUE % divisor));
      line("long division", () -> List.of(Long.MIN_VALUE / divisor, Long.MIN_VALUE % divisor));
      line("floorMod", () -> List.of(Math.floorMod(-9, divisor), Math.floorDiv(-9L, divisor)));
      line(
          "bits",
          () ->
              List.of(
                  Integer.numberOfLeadingZeros(divisor),
                  Long.numberOfTrailingZeros(divisor),
                  Long.reverse(divisor),
                  Integer.reverseBytes(divisor),
                  Long.highestOneBit(divisor),
                  Long.rotateLeft(divisor, 62),
                  Integer.signum(divisor),
                  Long.signum(divisor),
                  Integer.toUnsignedLong(divisor),
                  Long.toUnsignedString(divisor),
                  Integer.toBinaryString(divisor),
                  Long.toHexString(divisor)));
      line("array size", () -> new int[divisor].length);
      line("array index", () -> new int[] {5}[divisor]);
    }
  }

  private static Cell cell(double weight) {
    return new Cell(3, -4, weight, (float) weight, true, "a");
  }

  private void math() {
    doubles("sin cos", (a, b) -> StrictMath.sin(a) * StrictMath.cos(b));
    doubles("tan atan", (a, b) -> StrictMath.tan(a) * StrictMath.atan(b));
    doubles("asin acos", (a, b) -> StrictMath.asin(a) * StrictMath.acos(b));
    doubles("exp expm1", (a, b) -> StrictMath.exp(a) * StrictMath.expm1(b));
    doubles("logarithms", (a, b) -> StrictMath.log(a) * StrictMath.log10(a) * StrictMath.log1p(b));
    doubles("hyperbolic", (a, b) -> StrictMath.sinh(a) * StrictMath.cosh(a) * StrictMath.tanh(b));
    doubles("roots", (a, b) -> Math.sqrt(a) * StrictMath.cbrt(b));
    doubles("atan2", StrictMath::atan2);
    doubles("pow", StrictMath::pow);
    doubles("hypot", StrictMath::hypot);
    doubles("IEEEremainder", Math::IEEEremainder);
    doubles("fma", (a, b) -> Math.fma(a, b, -a));
    doubles("float fma", (a, b) -> Math.fma((float) a, (float) b, (float) a));
    doubles("floor ceil", (a, b) -> Math.floor(a) * Math.ceil(b));
    doubles("rint abs", (a, b) -> Math.rint(a) * Math.abs(b) * Math.abs((float) a));
    doubles("round", (a, b) -> Math.round(a) + Math.round((float) b));
    doubles("min max", (a, b) -> Math.min(a, b) * Math.max((float) a, (float) b));
    doubles("angles", (a, b) -> Math.toRadians(a) * Math.toDegrees(b));
    doubles("ulp", (a, b) -> Math.ulp(a) * Math.ulp((float) b) * Math.signum(a));
    doubles(
        "neighbours", (a, b) -> Math.nextUp(a) * Math.nextDown((float) b) * Math.nextAfter(a, b));
    doubles(
        "JOML",
        (a, b) ->
            new Matrix4d()
                .rotation(new Quaterniond(a, b, 1, 2).normalize())
                .invert()
                .transformPosition(new Vector3d(a, 1, b))
                .hashCode());
    line("JOML text", () -> new Vector3d(0, -1234.5678, 1e-9).toString().replace(',', '.'));
    line(
        "JOML buffers",
        () -> new Matrix4d().scale(3).get(ByteBuffer.allocateDirect(128)).capacity());
  }

  private void numbersAsText() {
    doubles(
        "parsing",
        (a, b) -> Double.parseDouble(Double.toString(a)) * Float.parseFloat("" + (float) b));
    doubles(
        "BigDecimal",
        (a, b) ->
            Double.isFinite(a) ? new BigDecimal(a).round(new MathContext(7)).doubleValue() : 0);
    for (double number :
        new double[] {0, -0.0, 0.1 + 0.2, 1.005, -2.5, 100, 1e7, 1.0E-4, 123456.789, 9.9999999}) {
      line("toString", () -> number + " " + (float) number + " " + cell(number));
      line(
          "format",
          () -> String.format(Locale.ROOT, "%.2f %<,12.1f %<+08.0f %<e %<.3g %<s%n", number));
      line(
          "BigDecimal",
          () ->
              List.of(
                  BigDecimal.valueOf(number).stripTrailingZeros().toPlainString(),
                  new BigDecimal(number, MathContext.DECIMAL32)
                      .stripTrailingZeros()
                      .toPlainString(),
                  new BigDecimal(number).setScale(2, RoundingMode.HALF_EVEN)));
    }
    line(
        "format",
        () ->
            String.format(
                Locale.GERMANY,
                "%02d:%-4s|%,d %x %.1f%% %c %b",
                5,
                "a",
                1234567,
                -1,
                2.25f,
                'x',
                null));
    for (String text :
        List.of(
            "-2147483648",
            "2147483648",
            "+7",
            "",
            "-",
            "1 ",
            "9223372036854775808",
            "-9223372036854775808",
            "99999999999999999999")) {
      line("parseInt " + text, () -> Integer.parseInt(text));
      line(
          "parseLong " + text,
          () -> Long.parseLong(text) + " " + Long.toString(Long.parseLong(text), 36));
    }
  }

  private void random() {
    for (RandomGenerator random :
        List.of(new Random(1), new SplittableRandom(2), new SplittableRandom(3).split())) {
      doubles(
          "bounded ints",
          (a, b) ->
              random.nextInt(1 + Math.abs((int) a / 2))
                  + random.nextInt(-8, 8)
                  + random.nextInt(-2_000_000_000, 2_000_000_000));
      doubles(
          "bounded longs",
          (a, b) -> random.nextLong(1 + Math.abs((long) a / 2)) ^ random.nextLong(-3, 9));
      doubles(
          "fractions",
          (a, b) ->
              random.nextDouble()
                  + random.nextDouble(-1, 3)
                  + random.nextFloat()
                  + random.nextFloat(2, 3)
                  + random.nextDouble(5));
      line(
          "streams",
          () ->
              random.ints(5, 0, 64).boxed().toList()
                  + " "
                  + random.doubles(3).sum()
                  + random.nextBoolean());
    }
    Random random = new Random(4);
    doubles("gaussian", (a, b) -> random.nextGaussian());
    List<Integer> deck = new ArrayList<>(IntStream.range(0, 52).boxed().toList());
    Collections.shuffle(deck, random);
    line("shuffle", () -> deck);
    for (RandomGenerator source : List.of(random, new SplittableRandom(5))) {
      byte[] bytes = new byte[19];
      source.nextBytes(bytes);
      line("bytes", () -> Arrays.toString(bytes) + source.nextInt());
    }
    line(
        "notify",
        () -> {
          synchronized (deck) {
            deck.notify();
            deck.notifyAll();
          }
          return "no waiters";
        });
  }

  private void collections() {
    for (Map<Object, Integer> map :
        List.<Map<Object, Integer>>of(
            new HashMap<>(),
            new LinkedHashMap<>(),
            new TreeMap<>(Comparator.comparing(String::valueOf)))) {
      line("map", () -> Exercises.ofMap(map, 1));
    }
    for (List<Integer> list : List.<List<Integer>>of(new ArrayList<>(), new LinkedList<>())) {
      line("list", () -> Exercises.ofList(list, 2));
    }
    line("deque", () -> Exercises.ofQueue(new ArrayDeque<>(), 3));
    line(
        "heap",
        () ->
            Exercises.ofQueue(new PriorityQueue<>(Comparator.comparingInt(item -> item / 10)), 4));
    line(
        "hash codes",
        () ->
            List.of(
                List.of(1, "a").hashCode(),
                Set.of(1.5, 'c').hashCode(),
                Map.of("k", true).hashCode(),
                Map.entry(1, 2L).hashCode(),
                Objects.hash(1f, null, (byte) -1, (short) -2),
                Optional.of(3).hashCode(),
                Arrays.hashCode(new boolean[2]),
                Arrays.hashCode(new long[] {-5})));
    line("set", () -> new HashSet<>(List.of("north", "east", "south", "west", cell(1), 70_000)));
    line(
        "immutable",
        () ->
            List.of(
                Map.of(1, 2).equals(new HashMap<>(Map.of(1, 2))),
                Set.copyOf(List.of(1, 1)),
                List.of(1, 2, 3).subList(1, 2),
                Map.copyOf(Map.of()).getOrDefault(1, 2),
                Set.of().contains(1),
                Collections.unmodifiableList(List.of(1)).equals(List.of(1)),
                Collections.unmodifiableSet(Set.of(1)).equals(Set.of(1)),
                Collections.unmodifiableMap(Map.of(1, 2)).equals(Map.of(1, 2))));
    line("adding to List.of", () -> List.of(1).add(2));
    line("null in List.copyOf", () -> List.copyOf(Arrays.asList(1, null)));
    line(
        "enums",
        () ->
            List.of(
                EnumSet.complementOf(EnumSet.of(Suit.HEARTS)),
                new EnumMap<>(Map.of(Suit.SPADES, 1, Suit.CLUBS, 2)),
                Suit.valueOf("CLUBS")));
    TreeSet<Integer> sorted = new TreeSet<>(List.of(5, 1, 9, 7));
    line(
        "sorted",
        () ->
            Arrays.asList(
                sorted.floor(6),
                sorted.higher(9),
                sorted.headSet(7),
                sorted.descendingSet(),
                sorted.subSet(1, false, 9, true),
                sorted.pollFirst()));
    line(
        "binarySearch",
        () ->
            IntStream.range(0, 5)
                .mapToObj(
                    key ->
                        Arrays.binarySearch(new double[] {1, 1, 1, 1, 3, 3}, key)
                            + "/"
                            + Arrays.binarySearch(new int[] {1, 1, 1, 1, 3, 3}, 1, 5, key)
                            + "/"
                            + Arrays.binarySearch(new float[0], key)
                            + "/"
                            + Collections.binarySearch(List.of(1, 1, 1, 3), key))
                .toList());
    for (int victim = 0; victim < 3; victim++) {
      Integer removed = victim;
      List<Integer> list = new ArrayList<>(List.of(0, 1, 2));
      line(
          "removing in a loop",
          () -> {
            for (Integer item : list) {
              list.remove(item.equals(removed) ? item : null);
            }
            return list;
          });
    }
    BitSet bits = new BitSet();
    Random random = new Random(5);
    doubles(
        "BitSet",
        (a, b) -> {
          int from = random.nextInt(200);
          bits.set(from, from + random.nextInt(70), random.nextBoolean());
          bits.flip(random.nextInt(300));
          bits.andNot(BitSet.valueOf(new long[] {random.nextLong()}));
          return Objects.hash(
              bits.toString(),
              bits.cardinality(),
              bits.length(),
              bits.nextSetBit(from),
              bits.nextClearBit(from),
              bits.previousSetBit(from),
              bits.isEmpty(),
              bits.stream().sum());
        });
  }

  private void streams() {
    List<String> words = List.of("pear", "fig", "apple", "fig", "plum", "date");
    line(
        "sum",
        () ->
            DoubleStream.of(1e16, 0.1, 1, -1e16, 0.7).sum()
                + " "
                + words.stream().mapToDouble(word -> 0.1 * word.length()).average().orElseThrow());
    line(
        "grouping",
        () ->
            words.stream()
                .collect(
                    Collectors.groupingBy(word -> word.substring(0, 1), Collectors.counting())));
    line(
        "toMap",
        () -> words.stream().distinct().collect(Collectors.toMap(word -> word, String::length)));
    line(
        "merging toMap",
        () -> words.stream().collect(Collectors.toMap(word -> word, String::length, Integer::sum)));
    line("toSet", () -> words.stream().collect(Collectors.toSet()));
    line(
        "partitioning",
        () ->
            words.stream()
                .collect(
                    Collectors.partitioningBy(
                        word -> word.length() > 3, Collectors.joining(",", "<", ">"))));
    Comparator<String> byLength = Comparator.comparingInt(String::length);
    line(
        "ties",
        () ->
            List.of(
                words.stream()
                    .limit(5)
                    .filter(word -> word.length() < 5)
                    .max(byLength)
                    .orElseThrow(),
                words.stream().skip(4).min(byLength).orElseThrow(),
                words.stream().sorted(byLength.reversed()).toList()));
    line(
        "flatMap",
        () -> words.stream().flatMap(word -> word.chars().skip(3).boxed()).limit(4).toList());
    line(
        "laziness",
        () ->
            List.of(
                Stream.iterate(1, n -> 2 * n).dropWhile(n -> n < 5).takeWhile(n -> n < 99).toList(),
                Stream.concat(Stream.empty(), words.stream()).skip(1).findFirst().orElseThrow(),
                Stream.concat(words.stream(), words.stream()).count(),
                IntStream.range(5, 2).count(),
                IntStream.rangeClosed(1, 4).map(n -> n * n).sum(),
                words.stream().limit(0).toList(),
                Arrays.stream(new int[] {1, 2, 3}, 1, 3).count(),
                Stream.of(1, null).toList()));
    line(
        "iterator",
        () -> {
          List<Integer> items = new ArrayList<>();
          words.stream()
              .flatMap(word -> word.chars().boxed())
              .filter(c -> c > 'k')
              .iterator()
              .forEachRemaining(items::add);
          return items;
        });
    line(
        "toArray",
        () ->
            Arrays.toString(
                words.stream()
                    .flatMap(word -> Stream.ofNullable(word.length() > 3 ? word : null))
                    .toArray(String[]::new)));
  }

  private void strings() {
    for (String text :
        List.of(
            "", " \t\n", "Straße İ ΟΔΟΣ", "a,b,,c,,", ",a", "x\r\ny\r\rz\n", "\u2003e\u0301😀 ")) {
      line(
          "case",
          () ->
              List.of(
                  text.toUpperCase(Locale.ROOT),
                  text.toLowerCase(Locale.ROOT),
                  text.equalsIgnoreCase(text.toUpperCase(Locale.ROOT)),
                  text.compareToIgnoreCase("A,B")));
      line(
          "blanks",
          () ->
              List.of(
                  text.isBlank(),
                  text.strip(),
                  text.trim(),
                  text.stripLeading(),
                  text.stripTrailing(),
                  text.lines().toList(),
                  text.indent(1)));
      line(
          "split",
          () ->
              Stream.of(
                      text.split(","),
                      text.split(",", -1),
                      text.split(",", 2),
                      text.replace("😀", "").split(""),
                      text.split("\\s+"),
                      text.split("\\R"))
                  .map(List::of)
                  .toList());
      line(
          "search",
          () ->
              List.of(
                  text.indexOf(""),
                  text.lastIndexOf(","),
                  text.lastIndexOf(',', -1),
                  text.indexOf(0x1F600),
                  text.replace(",,", ";"),
                  text.startsWith("", 1),
                  text.regionMatches(true, 0, "STR", 0, 3),
                  text.compareTo("a"),
                  text.hashCode()));
      line(
          "code points",
          () ->
              List.of(
                  text.codePoints().boxed().toList(),
                  text.codePointCount(0, text.length()),
                  new StringBuilder(text).reverse(),
                  Normalizer.normalize(text, Normalizer.Form.NFC)));
      line(
          "charsets",
          () ->
              Stream.of(
                      StandardCharsets.UTF_8,
                      StandardCharsets.UTF_16LE,
                      StandardCharsets.ISO_8859_1)
                  .map(set -> new String(text.getBytes(set), set))
                  .toList());
      line("substring", () -> text.substring(2, 4));
    }
    for (IntUnaryOperator property :
        List.<IntUnaryOperator>of(
            Character::getType,
            Character::toUpperCase,
            Character::toLowerCase,
            c -> Character.digit(c, 36),
            c -> Character.isWhitespace(c) ? c : 0,
            c -> Character.isLetterOrDigit(c) ? c : 0)) {
      line("characters", () -> Arrays.hashCode(IntStream.range(0, 0x180).map(property).toArray()));
    }
    line(
        "bad UTF-8",
        () -> new String(new byte[] {'a', (byte) 0xE9, 'b', (byte) 0xC3}, StandardCharsets.UTF_8));
    line("joiner", () -> new StringJoiner(",", "[", "]").add("a").add("b"));
    line(
        "bidi",
        () ->
            IntStream.range(0, 9)
                .map(new Bidi("אב (a) 12", Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT)::getLevelAt)
                .boxed()
                .toList());
  }

  private void patterns() {
    String text = "Grüße, x_1 = 2.5e3;\r\n{name} e\u0301😀 <b>#ff00AA</b> 日本";
    for (String regex :
        List.of(
            "\\p{L}+",
            "[\\p{L}\\p{N}_]+",
            "\\p{M}",
            "(?i)[a-f]{2}\\b",
            "\\{(?<key>\\w+)}",
            "(?<=\\s)\\S+?(?=;)",
            "(?m)^.",
            "<(\\w)>.*+",
            "\\P{ASCII}",
            "\\p{Cntrl}",
            "\\h",
            "\\R|\\t",
            "\\Q\\h\\E|(?<=[a-z])(?=[A-Z=,])|\\v",
            "\\b(?=x_|name\\b)",
            "^\\.|^$|\\w*$",
            "[^\\t\\n\\r -~]",
            "(?im)(?:^|[,;]) *(\\{NAME)?",
            "(?s).$")) {
      line(
          regex,
          () ->
              Pattern.compile(regex)
                  .matcher(text)
                  .replaceAll(match -> "[" + match.start() + "$0]"));
    }
  }

  private void bytes() {
    for (int size = 1; size < 200; size += 7) {
      ByteBuffer fresh = ByteBuffer.allocateDirect(size);
      line("new direct buffer", () -> fresh.equals(ByteBuffer.allocate(fresh.capacity())));
    }
    byte[] data = "The quick brown fox?>".getBytes(StandardCharsets.UTF_8);
    for (ByteBuffer buffer : List.of(ByteBuffer.allocate(40), ByteBuffer.allocateDirect(40))) {
      buffer.put(data).order(ByteOrder.LITTLE_ENDIAN).putFloat(1.5f).putLong(-77).flip();
      CRC32 checksum = new CRC32();
      checksum.update(buffer.slice(4, 9));
      line(
          "buffer",
          () ->
              List.of(
                  checksum.getValue(),
                  buffer.slice(1, 9).getLong(),
                  buffer.getShort(3),
                  buffer.getDouble(25),
                  buffer.position(21).asFloatBuffer().get(0),
                  buffer.asIntBuffer().get(1),
                  buffer.compact().getInt(0)));
    }
    line(
        "Base64",
        () ->
            Base64.getUrlEncoder().encodeToString(Arrays.copyOf(data, 22))
                + HexFormat.of().formatHex(Base64.getMimeDecoder().decode("VGhl\r\nIHE=")));
    line(
        "URL",
        () ->
            URLDecoder.decode(
                URLEncoder.encode("a b/é*~", StandardCharsets.UTF_8) + "%2B",
                StandardCharsets.UTF_8));
  }

  private void others() {
    line(
        "time",
        () ->
            OffsetDateTime.parse("2024-02-29T23:59:01.5+05:30")
                    .plusHours(1)
                    .truncatedTo(ChronoUnit.SECONDS)
                + " "
                + Duration.ofSeconds(3725).toMinutesPart());
    line(
        "formatted time",
        () ->
            OffsetDateTime.parse("2024-03-09T07:05+01:00")
                .format(DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm")));
    line("bad time", () -> OffsetDateTime.parse("2023-02-29T10:00Z"));
    line(
        "UUID",
        () -> UUID.fromString(new UUID(-5, 99).toString()) + " " + new UUID(-5, 99).hashCode());
    line(
        "future",
        () ->
            CompletableFuture.supplyAsync(() -> 2)
                .thenApply(n -> n / (n - 2))
                .exceptionally(thrown -> thrown.getCause() instanceof ArithmeticException ? 7 : 0)
                .join());
    line(
        "executor",
        () -> {
          ExecutorService pool = Executors.newFixedThreadPool(2);
          int sum =
              pool.submit(
                      () ->
                          IntStream.range(0, 9).parallel().sum()
                              + List.of(1, 2).parallelStream().toList().size())
                  .get();
          pool.shutdown();
          return sum;
        });
    line("unsigned", () -> Integer.parseUnsignedInt("ff8000ff", 16));
    line("synchronized", () -> Collections.synchronizedList(new ArrayList<>(List.of(1))).get(0));
    line("cast", () -> (String) List.<Object>of(1).get(0));
    line("null", () -> new HashMap<String, Integer>().get("") + 1);
    line(
        "boxes",
        () ->
            List.of(
                Double.valueOf(0).equals(-0.0),
                Float.valueOf(Float.NaN).equals(Float.NaN),
                Boolean.parseBoolean("TRUE"),
                Character.valueOf('a').compareTo('c')));
  }

  /** Notes a hash of a function's results for many arguments. */
  private void doubles(String name, DoubleBinaryOperator function) {
    line(
        name,
        () -> {
          Numbers numbers = new Numbers(name.hashCode());
          long hash = 0;
          for (int i = 0; i < 2000; i++) {
            double result = function.applyAsDouble(numbers.next(), numbers.next());
            hash = Long.rotateLeft(31 * hash, 7) + Double.doubleToLongBits(result);
          }
          return hash;
        });
  }

  private void line(String name, Callable<Object> result) {
    StringBuilder line = new StringBuilder();
    try {
      line.append(result.call());
    } catch (IndexOutOfBoundsException e) {
      line.append("out of bounds");
    } catch (Exception e) {
      line.append(e.getClass().getSimpleName());
    }
    lines.add(
        (name + ": " + line)
            .chars()
            .mapToObj(
                c ->
                    c >= ' ' && c <= '~'
                        ? Character.toString(c)
                        : "<" + Integer.toHexString(c) + ">")
            .collect(Collectors.joining()));
  }
}
