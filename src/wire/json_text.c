/* The parts of JSON text that cJSON does not guard. */
#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "wire/json.h"
#include "wire/limits.h"

/* The length of the UTF-8 sequence that starts here, or 0 if it is not valid. */
static int utf8_length(const char *at, const char *end) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint8_t first = (uint8_t)*at;
    if (first < 0x80)
        return 1;
    int length = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : 2;
    if (first < 0xC0 || first > 0xF4 || end - at < length)
        return 0;
    uint32_t code = first & (0x7F >> length);
    for (int i = 1; i < length; i++) {
        if (((uint8_t)at[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | ((uint8_t)at[i] & 0x3F);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= least[length] && code <= 0x10FFFF && !surrogate ? length : 0;
}

/* cJSON escapes only the controls below a space, but a terminal also obeys U+0080 to U+009F. */
static void add_mended(Buffer *buffer, Text text) {
    const char *end = text.bytes + text.size;
    for (const char *at = text.bytes; at < end;) {
        int length = utf8_length(at, end);
        if (length == 2 && (uint8_t)at[0] == 0xC2 && (uint8_t)at[1] < 0xA0)
            buffer_format(buffer, "\\u%04x", (uint8_t)at[1]);
        else
            buffer_add(buffer, length > 0 ? (Text){at, (size_t)length} : text_of("?"));
        at += length > 0 ? length : 1;
    }
}

void json_add_string(Buffer *buffer, const char *string) {
    char *quoted =
        cJSON_PrintUnformatted(&(cJSON){.type = cJSON_String, .valuestring = (char *)string});
    add_mended(buffer, text_of(quoted ? quoted : "\"\""));
    cJSON_free(quoted);
}

void json_defuse_surrogates(Buffer *text) {
    for (char *at = text->bytes; at && (at = strstr(at, "\\u")); at += 2)
        if (tolower((unsigned char)at[2]) == 'd' && at[3] >= '8')
            at[2] = 'e';
}

/* The code of the \uXXXX that starts here, or 0. */
static unsigned escaped_code(const char *at, const char *end) {
    char digits[5] = "";
    if (end - at >= 6 && at[0] == '\\' && at[1] == 'u')
        memcpy(digits, at + 2, 4);
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? (unsigned)strtoul(digits, NULL, 16) : 0;
}

/* The length of the escape that starts here, or 0 if it is broken, NUL or half a surrogate pair. */
static int escape_length(const char *at, const char *end) {
    enum { HALF_MASK = 0xFC00, FIRST_HALF = 0xD800, SECOND_HALF = 0xDC00 };
    if (end - at >= 2 && at[1] != '\0' && strchr("\"\\/bfnrt", at[1]))
        return 2;
    unsigned code = escaped_code(at, end);
    if ((code & HALF_MASK) == FIRST_HALF)
        return (escaped_code(at + 6, end) & HALF_MASK) == SECOND_HALF ? 12 : 0;
    return code == 0 || (code & HALF_MASK) == SECOND_HALF ? 0 : 6;
}

/* Nearly every request is printable ASCII throughout, which vector compares show quickly. */
static bool is_plain(Text text) {
    uint8_t odd = 0;
    for (size_t i = 0; i < text.size; i++)
        odd |= ((int8_t)text.bytes[i] < ' ') | (text.bytes[i] == '\\');
    return !odd;
}

static const char *fault_at(const char *at) {
    if (*at == '\\')
        return "a broken escape, \\u0000 or half a surrogate pair";
    return (uint8_t)*at < ' ' ? "a control character" : "a byte that is not UTF-8";
}

bool json_check_text(Text text, OuroError *error) {
    if (is_plain(text))
        return true;
    const char *end = text.bytes + text.size;
    bool quoted = false;
    for (const char *at = text.bytes; at < end;) {
        int length = *at == '\\' ? escape_length(at, end) : utf8_length(at, end);
        bool spacing = !quoted && (*at == '\t' || *at == '\r' || *at == '\n');
        if (length == 0 || ((uint8_t)*at < ' ' && !spacing))
            return FAIL(error, ERROR_BAD_JSON, "%s at byte %td%s", fault_at(at),
                        at - text.bytes + 1,
                        memchr(text.bytes, '\0', text.size) ? "; send UTF-8, not UTF-16" : "");
        quoted ^= *at == '"';
        at += length;
    }
    return true;
}

static const char *skip_spaces(const char *at, const char *end) {
    while (at < end && isspace((unsigned char)*at))
        at++;
    return at;
}

static const char *skip_digits(const char *at, const char *end) {
    const char *start = at;
    while (at < end && isdigit((unsigned char)*at))
        at++;
    return at > start ? at : NULL;
}

/* From an opening quote to just past the closing one, or NULL. */
static const char *skip_string(const char *at, const char *end) {
    for (at++; at < end; at++) {
        if (*at == '"')
            return at + 1;
        at += *at == '\\' && at + 1 < end;
    }
    return NULL;
}

/* To just past a number as JSON spells it, or NULL. */
static const char *skip_number(const char *at, const char *end) {
    at += *at == '-';
    at = at < end && *at == '0' ? at + 1 : skip_digits(at, end);
    if (at && at < end && *at == '.')
        at = skip_digits(at + 1, end);
    if (at && at + 1 < end && (*at == 'e' || *at == 'E'))
        at = skip_digits(at + 1 + (at[1] == '+' || at[1] == '-'), end);
    return at;
}

static Text sound_id(const char *at, const char *end) {
    const char *past = at == end ? NULL : *at == '"' ? skip_string(at, end) : skip_number(at, end);
    const char *next = past ? skip_spaces(past, end) : end;
    if (next == end || (*next != ',' && *next != '}'))
        return (Text){0};
    Text id = {at, (size_t)(past - at)};
    OuroError ignored;
    return json_check_text(id, &ignored) ? id : (Text){0};
}

Text json_find_id(Text text) {
    const char *end = text.bytes + text.size;
    long depth = 0;
    for (const char *at = text.bytes; at && at < end;) {
        if (*at != '"') {
            depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
            at++;
            continue;
        }
        const char *name = at;
        at = skip_string(at, end);
        if (depth == 1 && at && at - name == 4 && strncasecmp(name + 1, "id", 2) == 0) {
            at = skip_spaces(at, end);
            if (at < end && *at == ':')
                return sound_id(skip_spaces(at + 1, end), end);
        }
    }
    return (Text){0};
}

Text json_find_early_id(Text text) {
    enum { EARLY_BYTES = 4 * KIB };
    return json_find_id((Text){text.bytes, text.size < EARLY_BYTES ? text.size : EARLY_BYTES});
}
