package dev.fairmatch.viewpoint.internal;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the words of a title that say what it is about, with no dictionary. */
public final class Words {
    private static final int MAX_WORDS = 1000;
    private static final String UNSPACED = "\\p{IsHangul}\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}ー";
    private static final Pattern WORD =
            Pattern.compile("([" + UNSPACED + "]+)|[\\p{L}\\p{M}\\p{N}&&[^" + UNSPACED + "]]{2,80}");
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
    private static final Pattern CONTRACTION = Pattern.compile("\\p{L}{1,6}n['’]t\\b|['’](?:s|re|ve|ll|d|m)\\b");
    private static final Pattern INITIAL_STOP = Pattern.compile("(?<=\\b[a-z])\\.(?=[a-z]\\b)");
    private static final Pattern PLURAL_ES = Pattern.compile(".+(?:x|ss|ch|sh)es");
    private static final Pattern PLURAL_S = Pattern.compile(".{2,}[^sui]s");

    /** A stem keeps two syllables, since many short nouns end in what looks like a particle. */
    private static final Pattern KOREAN_STEM = Pattern.compile("(..+?)들?(?:에서는|에서도|에서|에게|에는|에도|으로는|으로|부터|까지|보다|처럼"
            + "|이라는|라는|이라고|라고|이다|인가|입니다|합니다|됩니다|해야한다|해야|한다|된다|했다|됐다|하다|하는|되는|하고|하면|되면|하라|하자|하나|할까"
            + "|하지|하기|시킨다|적인|은|는|이|가|을|를|의|에|와|과|도|만|로|한|할|된|될|다|면|까)");

    private static final Set<String> EMPTY_WORDS = Set.of("""
            about above after again against all also am amid an and any are as at be because been before being below between both
            but by can cannot could did do does doing down during each few for from get gets had has have having he her here him
            his how if in into is it its just may me might more most much must my new no nor not now of off on once only or other
            our out over own said same say says she should so some such than that the their them then there these they this those
            through to too under until up very vs was we were what when where which while who whom why will with without would you
            your
            그 이 저 것 것은 것이 수 등 및 더 또 왜 안 못 잘 때 중 은 는 가 을 를 의 에 와 과 도 만 로 한 할 년 월 일 명 개 에서 으로
            한다 된다 했다 하다 하는 해야 합니다 있다 없다 있는 없는 않다 않는 않는다 아니다 아닌 이다 대한 위한 위해 대해 관한 통해 따른
            그리고 그러나 하지만 정말 이제 지금 다시 모든 어떻게 이유 우리 속보 단독 종합 사설 칼럼 기고
            """.strip().split("\\s+"));

    private Words() {}

    /** The one form that a text's spellings share, whatever their case, width or composition. */
    public static String fold(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    public static List<String> of(String title) {
        String text = INVISIBLE.matcher(fold(title)).replaceAll("");
        text = INITIAL_STOP.matcher(CONTRACTION.matcher(text).replaceAll("")).replaceAll("");
        return WORD.matcher(text)
                .results()
                .filter(word -> !EMPTY_WORDS.contains(word.group()))
                .flatMap(word -> word.group(1) == null ? Stream.of(singular(word.group())) : pairs(word.group()))
                .distinct()
                .limit(MAX_WORDS)
                .toList();
    }

    private static String singular(String word) {
        if (word.length() > 4 && word.endsWith("ies")) {
            return word.substring(0, word.length() - 3) + "y";
        }
        if (PLURAL_ES.matcher(word).matches()) {
            return word.substring(0, word.length() - 2);
        }
        return PLURAL_S.matcher(word).matches() && !word.equals("news") ? word.substring(0, word.length() - 1) : word;
    }

    /** Compounds are written with and without spaces, and either way share most pairs of characters. */
    private static Stream<String> pairs(String word) {
        Matcher inflected = KOREAN_STEM.matcher(word);
        String stem = inflected.matches() ? inflected.group(1) : word;
        int[] characters = stem.codePoints().toArray();
        return characters.length == 1
                ? Stream.of(stem)
                : IntStream.range(0, characters.length - 1)
                        .mapToObj(start -> new String(characters, start, 2))
                        .filter(pair -> !EMPTY_WORDS.contains(pair));
    }
}
