package dev.flowband.midp;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.HttpConnection;

/** Posts a batch. MIDP has no timeouts, so a call may never return. */
final class Http {
    private static final int LONGEST_REPLY = 16384;

    private Http() {}

    /** Returns the body of a 200, which may yet be a proxy's page, or null if the service will never take the batch. */
    static byte[] post(String url, String key, byte[] batch) throws IOException {
        HttpConnection http = (HttpConnection) Connector.open(url);
        try {
            http.setRequestMethod(HttpConnection.POST);
            http.setRequestProperty("Content-Type", "application/octet-stream");
            if (key != null) {
                http.setRequestProperty("Authorization", "Bearer " + key);
            }
            OutputStream out = http.openOutputStream();
            out.write(batch); // No flush(), which would make the body chunked.
            out.close();
            return answer(http);
        } finally {
            http.close();
        }
    }

    private static byte[] answer(HttpConnection http) throws IOException {
        int status = http.getResponseCode();
        if (status == HttpConnection.HTTP_OK) {
            return body(http.openInputStream());
        }
        // Only the service's own word on this batch can cost readings: not a proxy's page, nor a wrong key.
        if ((status == HttpConnection.HTTP_BAD_REQUEST || status == HttpConnection.HTTP_ENTITY_TOO_LARGE)
                && http.getHeaderField("Retry-After") == null
                && ("" + http.getHeaderField("Content-Type")).startsWith("application/problem+json")) {
            return null;
        }
        throw new IOException("HTTP " + status);
    }

    private static byte[] body(InputStream in) throws IOException {
        try {
            ByteArrayOutputStream body = new ByteArrayOutputStream();
            for (int next = in.read(); next >= 0 && body.size() < LONGEST_REPLY; next = in.read()) {
                body.write(next);
            }
            return body.toByteArray();
        } finally {
            in.close();
        }
    }
}
