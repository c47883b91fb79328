package dev.flowband.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.flowband.api.access.Needs;
import dev.flowband.api.access.SignedIn;
import dev.flowband.compiler.pack.Pack;
import dev.flowband.readings.JsonValues;
import dev.flowband.service.access.Change;
import dev.flowband.service.access.History;
import dev.flowband.service.access.Role;
import dev.flowband.service.delivery.Inboxes;
import dev.flowband.service.formats.Command;
import dev.flowband.service.formats.Subject;
import dev.flowband.service.ingress.Ingress;
import dev.flowband.service.settings.ServiceSettings;
import dev.flowband.service.topology.LivePack;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** An operator's hold on one player or group. Each command queues behind that subject's Readings. */
@Path("/v1")
@Tag(name = "Admin: players")
@Produces(MediaType.APPLICATION_JSON)
public final class PlayersResource {
    private static final String SUBJECT = "/admin/games/{game}/{scope:players|groups}/{id}";

    private final Games games;
    private final Ingress ingress;
    private final Inboxes inboxes;
    private final JsonBody bodies;
    private final int longestText;
    private final History history;
    private final SignedIn signedIn;

    PlayersResource(
            Games games,
            Ingress ingress,
            Inboxes inboxes,
            JsonBody bodies,
            ServiceSettings settings,
            History history,
            SignedIn signedIn) {
        this.games = games;
        this.ingress = ingress;
        this.inboxes = inboxes;
        this.bodies = bodies;
        this.longestText = settings.limits().parsing().text();
        this.history = history;
        this.signedIn = signedIn;
    }

    /** The value to hold an attribute at. With none, it stays at its present one. */
    public record Pin(@Nullable JsonNode value) {}

    /** Whom a path names. */
    public static final class Who {
        @PathParam("game")
        String game = "";

        @PathParam("scope")
        @Parameter(schema = @Schema(enumeration = {"players", "groups"}))
        String scope = "";

        @PathParam("id")
        String id = "";

        boolean isGroup() {
            return scope.equals("groups");
        }
    }

    @GET
    @Needs(Role.VIEWER)
    @Path(SUBJECT)
    @Blocking
    @Operation(summary = "Sensors, thresholds, attributes and pins, as they are now")
    public CompletionStage<String> lookUp(@BeanParam Who who) {
        return execute(who, new Command.LookUp());
    }

    @POST
    @Needs(Role.SUPPORT)
    @Path(SUBJECT + "/reset")
    @Blocking
    @Operation(summary = "Forget sensors and thresholds, and return unpinned attributes to their defaults")
    public CompletionStage<String> reset(@BeanParam Who who) {
        return change(who, new Command.Reset(), Change.Kind.RESET, "");
    }

    @PUT
    @Needs(Role.SUPPORT)
    @Path(SUBJECT + "/pins/{attribute}")
    @Blocking
    @Operation(summary = "Put an attribute out of the rules' reach")
    @RequestBody(
            required = false,
            content = @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Pin.class)))
    public CompletionStage<String> pin(@BeanParam Who who, @PathParam("attribute") String attribute, byte[] body) {
        JsonNode given = bodies.read(body, Pin.class).value();
        if (given != null && (given.isContainerNode() || given.asText().length() > longestText)) {
            throw new HttpProblem(
                    400, "A pin's value is a number, a boolean, or text of at most " + longestText + " characters.");
        }
        Command pin = new Command.Pin(attribute, given == null ? null : JsonValues.value(given));
        return change(
                who, pin, Change.Kind.PINNED, attribute + (given == null || given.isNull() ? "" : " at " + given));
    }

    @DELETE
    @Needs(Role.SUPPORT)
    @Path(SUBJECT + "/pins/{attribute}")
    @Blocking
    @Operation(summary = "Give an attribute back to the rules")
    public CompletionStage<String> unpin(@BeanParam Who who, @PathParam("attribute") String attribute) {
        return change(who, new Command.Unpin(attribute), Change.Kind.UNPINNED, attribute);
    }

    @DELETE
    @Needs(Role.SUPPORT)
    @Path(SUBJECT)
    @Blocking
    @Operation(summary = "Delete the state, the kept Decisions and the recordings")
    @APIResponse(responseCode = "204", description = "Deleted, or there was nothing to delete")
    public CompletionStage<Response> delete(@BeanParam Who who) {
        LivePack pack = games.live(who.game);
        Subject subject = games.subject(pack, who.id);
        Change deletion = Change.of(signedIn.name(), Change.Kind.DELETED, subject, who.isGroup() ? "group" : "player");
        history.forget(who.game, who.id::equals);
        boolean isMember = !who.isGroup() && pack.pack().scope() == Pack.Scope.GROUP;
        CompletableFuture<Void> leftOut =
                isMember ? inboxes.forgetMember(subject) : CompletableFuture.completedFuture(null);
        return ingress.execute(pack, subject, new Command.Delete(who.isGroup()))
                .thenCombine(leftOut, (reply, done) -> reply)
                .thenCompose(reply -> history.add(deletion.withoutSubject()))
                .thenApply(noted -> Response.noContent().build());
    }

    private CompletionStage<String> change(Who who, Command command, Change.Kind kind, String detail) {
        Change change = Change.of(signedIn.name(), kind, new Subject(who.game, who.id), detail);
        return execute(who, command).thenCompose(snapshot -> history.add(change).thenApply(noted -> snapshot));
    }

    private CompletionStage<String> execute(Who who, Command command) {
        LivePack pack = games.live(who.game);
        Subject subject = games.subject(pack, who.isGroup() ? Pack.Scope.GROUP : Pack.Scope.PLAYER, who.id);
        return ingress.execute(pack, subject, command).thenApply(reply -> {
            if (!reply.refusal().isEmpty()) {
                throw new HttpProblem(422, reply.refusal());
            }
            if (reply.snapshot().isEmpty()) {
                throw new HttpProblem(404, subject.game() + " has no state for \"" + subject.id() + "\".");
            }
            return reply.snapshot();
        });
    }
}
