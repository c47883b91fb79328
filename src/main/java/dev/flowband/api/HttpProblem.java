package dev.flowband.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.Response;
import java.util.LinkedHashMap;

/** A refusal as RFC 9457 spells it. Throw it from a resource, or {@link #refuse} with it in a Vert.x handler. */
public final class HttpProblem extends RuntimeException {
    public static final String MEDIA_TYPE = "application/problem+json";

    private static final long serialVersionUID = 1;

    private final int status;
    private final ObjectNode body;
    private final LinkedHashMap<String, String> headers = new LinkedHashMap<>();

    /** The detail names the cause, and how to mend it. */
    public HttpProblem(int status, String detail) {
        super(detail, null, false, false);
        this.status = status;
        this.body = JsonNodeFactory.instance
                .objectNode()
                .put("type", "about:blank")
                .put("title", HttpResponseStatus.valueOf(status).reasonPhrase())
                .put("status", status)
                .put("detail", detail);
        headers.put("Content-Type", MEDIA_TYPE);
    }

    public static HttpProblem unavailable(String detail) {
        return new HttpProblem(503, detail).header("Retry-After", "1");
    }

    public HttpProblem header(String name, String value) {
        headers.put(name, value);
        return this;
    }

    /** Adds a member to the body. */
    public HttpProblem with(String name, JsonNode value) {
        body.set(name, value);
        return this;
    }

    public void refuse(HttpServerRequest request) {
        headers.forEach(request.response()::putHeader);
        request.response().setStatusCode(status).end(body.toString());
        // The request's body is read and dropped: a client that is still sending would not see the answer.
        if (!request.isEnded()) {
            request.resume();
        }
    }

    public Response toResponse() {
        Response.ResponseBuilder response =
                Response.status(status).entity(body.toString().getBytes(UTF_8));
        headers.forEach(response::header);
        return response.build();
    }
}
