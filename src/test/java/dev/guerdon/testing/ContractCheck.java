package dev.guerdon.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.atlassian.oai.validator.OpenApiInteractionValidator;
import com.atlassian.oai.validator.model.Request;
import com.atlassian.oai.validator.model.SimpleRequest;
import com.atlassian.oai.validator.model.SimpleResponse;
import com.atlassian.oai.validator.report.ValidationReport;
import com.atlassian.oai.validator.whitelist.ValidationErrorsWhitelist;
import com.atlassian.oai.validator.whitelist.rule.WhitelistRules;
import io.restassured.filter.Filter;
import io.restassured.filter.FilterContext;
import io.restassured.response.Response;
import io.restassured.specification.FilterableRequestSpecification;
import io.restassured.specification.FilterableResponseSpecification;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Holds all traffic to the contract, with a validator that the service does not use: every answer, and every request
 * that was accepted.
 */
public final class ContractCheck implements Filter {
    public static final ContractCheck INSTANCE = new ContractCheck();

    /** Any operation serves to check a problem that belongs to none. */
    private static final String ANY_PATH = "/v1/info";

    private final OpenApiInteractionValidator validator = OpenApiInteractionValidator.createForSpecificationUrl(
                    Path.of("openapi/guerdon.yaml").toUri().toString())
            // The validator closes every object that has fields, and knows nothing of the contract's x-other-fields.
            .withWhitelist(
                    ValidationErrorsWhitelist.create()
                            .withRule(
                                    "a game's own rarities and languages",
                                    WhitelistRules.messageContainsRegexp(
                                            "/loot/(rarities|naming|\\w+/[^/]+/name)'] Object instance has properties which are not allowed")))
            .build();

    private ContractCheck() {}

    @Override
    public Response filter(
            FilterableRequestSpecification request, FilterableResponseSpecification unused, FilterContext context) {
        Response response = context.next(request, unused);
        String[] target = request.getURI().replaceFirst("http://[^/]*", "").split("\\?", 2);
        Optional<Endpoint> endpoint = Endpoint.at(request.getMethod(), target[0]);
        SimpleResponse.Builder answer =
                new SimpleResponse.Builder(response.statusCode()).withBody(response.asByteArray());
        response.headers().forEach(header -> answer.withHeader(header.getName(), header.getValue()));
        assertThat(response.statusCode()).as(response::asString).isNotEqualTo(500);
        if (response.statusCode() >= 400) {
            assertThat(response.contentType()).startsWith("application/problem+json");
            require(
                    endpoint.isPresent()
                            ? validator.validateResponse(
                                    target[0], Request.Method.valueOf(request.getMethod()), answer.build())
                            : validator.validateResponse(ANY_PATH, Request.Method.GET, answer.build()));
        } else if (target[0].startsWith("/v1/") && !request.getMethod().equals("OPTIONS")) {
            require(validator.validate(asSent(request, target), answer.build()));
        }
        return response;
    }

    private static Request asSent(FilterableRequestSpecification request, String[] target) {
        SimpleRequest.Builder sent = new SimpleRequest.Builder(request.getMethod(), target[0]);
        request.getHeaders().forEach(header -> sent.withHeader(header.getName(), header.getValue()));
        for (String pair : target.length > 1 ? target[1].split("&", -1) : new String[0]) {
            String[] parts = pair.split("=", 2);
            sent.withQueryParam(parts[0], URLDecoder.decode(parts[1], UTF_8));
        }
        Object body = request.getBody();
        return (body instanceof byte[] bytes ? sent.withBody(new String(bytes, UTF_8)) : sent).build();
    }

    private static void require(ValidationReport report) {
        assertThat(report.getMessages())
                .as("breaches of the contract")
                .filteredOn(message -> message.getLevel() == ValidationReport.Level.ERROR)
                .isEmpty();
    }
}
