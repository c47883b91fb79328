package dev.flowband.api.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.flowband.api.HttpProblem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Key;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.time.Instant;
import java.util.List;
import org.jose4j.jwa.AlgorithmConstraints;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.keys.HmacKey;
import org.jose4j.keys.RsaKeyUtil;
import org.jose4j.lang.JoseException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokenVerifierTest {
    private static final String SECRET = "s".repeat(32);
    private static final String GOOD = "{'sub':'ann','aud':'pacman','exp':SOON}";

    private final TokenVerifier verifier = new TokenVerifier("pacman", List.of("o".repeat(32), SECRET, "n".repeat(32)));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'sub':'ann','aud':'pacman','exp':1000}                | has expired
            {'sub':'ann','aud':'pacman'}                           | no exp
            {'sub':'ann','aud':'pacman','exp':SOON000}             | exp is in seconds
            {'sub':'ann','aud':'pacman','exp':SOON,'nbf':SOON}     | not valid yet
            {'aud':'pacman','exp':SOON}                            | no sub
            {'sub':7,'aud':'pacman','exp':SOON}                    | wrong type
            {'sub':'ann','aud':'tetris','exp':SOON}                | pacman in aud
            {'sub':'ann','exp':SOON}                               | pacman in aud
            {'sub':'ann','aud':'pacman','exp':SOON,'groups':'one'} | list of text
            """)
    void aBadClaimIsNamed(String claims, String expected) throws JoseException {
        String token = sign(claims, "HS256", hmac(SECRET));
        assertThatThrownBy(() -> verifier.verify(token))
                .isInstanceOf(HttpProblem.class)
                .hasMessageContaining(expected);
    }

    @Test
    void onlyASignatureByOneOfTheKeysCounts() throws JoseException {
        String good = sign(GOOD, "HS256", hmac(SECRET));
        assertThat(verifier.verify(good).player()).isEqualTo("ann");

        String unsigned = good.substring(0, good.lastIndexOf('.') + 1);
        for (String bad : List.of(
                sign(GOOD, "HS256", hmac("x".repeat(32))),
                sign(GOOD, "none", null),
                unsigned,
                "..",
                "a.b.c.d.e",
                "key")) {
            assertThatThrownBy(() -> verifier.verify(bad)).hasMessageContaining("is not a JWT signed");
        }
    }

    @ParameterizedTest
    @CsvSource({"RSA, 2048, RS256", "EC, 256, ES256"})
    void aPublicKeyChecksTokensAndCannotSignThem(String kind, int bits, String algorithm, @TempDir Path folder)
            throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(kind);
        generator.initialize(bits);
        KeyPair pair = generator.generateKeyPair();
        String pem = RsaKeyUtil.pemEncode(pair.getPublic());
        TokenVerifier byFile =
                new TokenVerifier("pacman", List.of("file:" + Files.writeString(folder.resolve("key.pem"), pem)));

        assertThat(byFile.verify(sign(GOOD, algorithm, pair.getPrivate())).player())
                .isEqualTo("ann");
        for (Key known : List.of(hmac(pem), new HmacKey(pair.getPublic().getEncoded()))) {
            String forged = sign(GOOD, "HS256", known);
            assertThatThrownBy(() -> byFile.verify(forged)).hasMessageContaining("is not a JWT signed");
        }
    }

    private static Key hmac(String secret) {
        return new HmacKey(secret.getBytes(UTF_8));
    }

    private static String sign(String claims, String algorithm, Key key) throws JoseException {
        JsonWebSignature token = new JsonWebSignature();
        token.setPayload(claims.replace('\'', '"')
                .replace("SOON", Long.toString(Instant.now().getEpochSecond() + 3_600)));
        token.setAlgorithmConstraints(AlgorithmConstraints.NO_CONSTRAINTS);
        token.setAlgorithmHeaderValue(algorithm);
        token.setKey(key);
        return token.getCompactSerialization();
    }
}
