/* However a stream is cut into packets, the same requests come out of it. */
#include "wire/framer.h"
#include "fuzz.h"

static void add_request(Buffer *requests, Text text) {
    buffer_add(requests, (Text){(const char *)&text.size, sizeof text.size});
    buffer_add(requests, text);
}

static Buffer frame_in_packets(Text stream, size_t packet, bool multiline) {
    Buffer requests = {0};
    Framer framer = {.multiline = multiline};
    for (size_t at = 0; !framer.ended;) {
        size_t size = stream.size - at < packet ? stream.size - at : packet;
        framer_feed(&framer, (Text){stream.bytes + at, size});
        framer.ended = size == 0;
        at += size;
        for (Frame frame; (frame = framer_peek(&framer)).kind != FRAME_NONE; framer_pop(&framer)) {
            REQUIRE(frame.kind == FRAME_REQUEST && frame.text.size > 0);
            add_request(&requests, frame.text);
        }
    }
    REQUIRE(framer_pending(&framer).size == 0);
    framer_free(&framer);
    return requests;
}

static Buffer split_at_newlines(Text stream) {
    Buffer requests = {0};
    for (size_t start = 0, at = 0; at <= stream.size; at++) {
        if (at < stream.size && stream.bytes[at] != '\n')
            continue;
        Text line = text_trimmed((Text){stream.bytes + start, at - start});
        const char *end = stream.bytes + at - (at > start && stream.bytes[at - 1] == '\r');
        if (line.size > 0)
            add_request(&requests, (Text){line.bytes, (size_t)(end - line.bytes)});
        start = at + 1;
    }
    return requests;
}

static void require_equal(Buffer a, Buffer b) {
    REQUIRE(a.size == b.size && memcmp(buffer_text(&a).bytes, buffer_text(&b).bytes, a.size) == 0);
    buffer_free(&a);
    buffer_free(&b);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    size_t packet = 1 + (size_t)data[0];
    Text stream = {(const char *)data + 1, size - 1};
    require_equal(frame_in_packets(stream, packet, false), split_at_newlines(stream));
    require_equal(frame_in_packets(stream, packet, true), frame_in_packets(stream, size, true));
    return 0;
}
