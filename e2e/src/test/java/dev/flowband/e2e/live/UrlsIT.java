package dev.flowband.e2e.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.e2e.fixture.Service;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** URLs as a game builds them when it forgets to encode an id. */
class UrlsIT {

    @ParameterizedTest
    @CsvSource({
        "/v1/games/g/players/auth0|12, 26, write | as %7C",
        "/v1/games/g/players/50%off/decisions, 23, write % as %25",
        "/v1/games/g/players/{player}, 21, write { as %7B",
        "/v1/games/g/players/Łucja, 22, encode each byte of its UTF-8",
        "/v1/games/g/players/p/decisions?epoch=%zz, 39, write % as %25",
        "/v1/admin/games/g/players/100%, 30, write % as %25",
        "/studio/main%.js, 13, write % as %25",
        "//[::1%lo]/x, 3, write [ as %5B",
        "/play%, 6, write % as %25"
    })
    void whatWasNotEncodedIsNamed(String url, int place, String advice) throws IOException {
        assertThat(RawRequest.get(Service.shared(), url, "Host: localhost").problem(400))
                .isEqualTo("The URL's character " + place + " must be percent-encoded: " + advice + ".");
    }
}
