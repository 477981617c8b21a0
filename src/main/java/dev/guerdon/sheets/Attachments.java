package dev.guerdon.sheets;

import jakarta.ws.rs.core.HttpHeaders;
import org.jboss.resteasy.reactive.RestResponse;

/** Answers that a browser saves as files. A name goes into a header as it is, so it must be plain ASCII. */
final class Attachments {
    private Attachments() {}

    static RestResponse<String> csv(String file, String name) {
        return of(file, "text/csv;charset=UTF-8", name + ".csv");
    }

    static RestResponse<byte[]> workbook(byte[] file, String name) {
        return of(file, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", name + ".xlsx");
    }

    private static <T> RestResponse<T> of(T file, String type, String name) {
        return RestResponse.ResponseBuilder.ok(file, type)
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + "\"")
                .build();
    }
}
