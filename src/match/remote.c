#include "match/remote.h"

#include <curl/curl.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "wire/battlesnake.h"

enum { MOST_REPLY_BYTES = 1 << 16, GREETING_TIMEOUT_MS = 10000, HTTP_OK = 200 };

struct Remote {
    CURL *curl;
    CURLU *url;
    char *base_path;
    struct curl_slist *headers;
    int timeout_ms, latency_ms;
    size_t size;
    char reply[MOST_REPLY_BYTES];
};

static size_t collect(const char *bytes, size_t one, size_t count, void *context) {
    Remote *remote = context;
    if (one * count > sizeof remote->reply - remote->size)
        return 0;
    memcpy(remote->reply + remote->size, bytes, count);
    remote->size += count;
    return count;
}

static CURLcode perform(Remote *remote, long timeout_ms) {
    remote->size = 0;
    curl_easy_setopt(remote->curl, CURLOPT_TIMEOUT_MS, timeout_ms);
    return curl_easy_perform(remote->curl);
}

/* NULL unless the last reply was JSON with status 200. */
static cJSON *parse_reply(Remote *remote) {
    long status = 0;
    curl_easy_getinfo(remote->curl, CURLINFO_RESPONSE_CODE, &status);
    return status == HTTP_OK ? cJSON_ParseWithLength(remote->reply, remote->size) : NULL;
}

static bool greet(Remote *remote, const char *url, OuroError *error) {
    CURLUcode fault = curl_url_set(remote->url, CURLUPART_URL, url, 0);
    if (fault || (fault = curl_url_get(remote->url, CURLUPART_PATH, &remote->base_path, 0)))
        return FAIL(error, ERROR_BAD_FIELD, "%s is not a URL: %s", url, curl_url_strerror(fault));
    curl_easy_setopt(remote->curl, CURLOPT_CURLU, remote->url);
    curl_easy_setopt(remote->curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(remote->curl, CURLOPT_WRITEFUNCTION, collect);
    curl_easy_setopt(remote->curl, CURLOPT_WRITEDATA, remote);
    CURLcode code = perform(remote, GREETING_TIMEOUT_MS);
    if (code)
        return FAIL(error, ERROR_BAD_FIELD, "%s does not answer: %s", url,
                    curl_easy_strerror(code));
    cJSON *reply = parse_reply(remote);
    bool is_snake = cJSON_IsObject(reply);
    cJSON_Delete(reply);
    if (!is_snake)
        return FAIL(error, ERROR_BAD_FIELD, "%s is no Battlesnake: GET gave no JSON object", url);
    remote->headers = curl_slist_append(NULL, "Content-Type: application/json");
    curl_easy_setopt(remote->curl, CURLOPT_HTTPHEADER, remote->headers);
    return true;
}

Remote *remote_open(const char *url, int timeout_ms, OuroError *error) {
    Remote *remote = calloc(1, sizeof *remote);
    if (!remote || !(remote->curl = curl_easy_init()) || !(remote->url = curl_url())) {
        error_set(error, ERROR_TOO_LARGE, "out of memory");
    } else if (greet(remote, url, error)) {
        remote->timeout_ms = timeout_ms;
        return remote;
    }
    remote_close(remote);
    return NULL;
}

void remote_close(Remote *remote) {
    if (!remote)
        return;
    curl_easy_cleanup(remote->curl);
    curl_url_cleanup(remote->url);
    curl_free(remote->base_path);
    curl_slist_free_all(remote->headers);
    free(remote);
}

/* The route goes after the URL's own path, and before its query. */
static CURLcode post(Remote *remote, const char *route, const Game *game, int player,
                     const char *id) {
    const char *base = remote->base_path;
    char *path,
        *body = battlesnake_encode(game, player, id, remote->timeout_ms, remote->latency_ms);
    CURLcode code = CURLE_OUT_OF_MEMORY;
    if (body &&
        asprintf(&path, "%s%s%s", base, base[strlen(base) - 1] == '/' ? "" : "/", route) > 0) {
        curl_url_set(remote->url, CURLUPART_PATH, path, 0);
        free(path);
        curl_easy_setopt(remote->curl, CURLOPT_POSTFIELDS, body);
        code = perform(remote, remote->timeout_ms);
    }
    cJSON_free(body);
    return code;
}

void remote_tell(Remote *remote, const char *route, const Game *game, int player, const char *id) {
    remote->latency_ms = 0;
    post(remote, route, game, player, id);
}

Reply remote_ask(Remote *remote, const Game *game, int player, const char *id, OuroMove *move) {
    CURLcode code = post(remote, "move", game, player, id);
    curl_off_t microseconds = 0;
    curl_easy_getinfo(remote->curl, CURLINFO_TOTAL_TIME_T, &microseconds);
    remote->latency_ms = (int)(microseconds / 1000);
    if (code == CURLE_OPERATION_TIMEDOUT)
        return REPLY_LATE;
    if (code)
        return code == CURLE_WRITE_ERROR ? REPLY_INVALID : REPLY_NONE;
    cJSON *json = parse_reply(remote);
    const char *word = cJSON_GetStringValue(cJSON_GetObjectItem(json, "move"));
    Reply reply = REPLY_INVALID;
    for (OuroMove named = OURO_UP; word && named < OURO_NO_MOVE; named++) {
        if (strcmp(word, ouro_move_name(named)) == 0) {
            *move = move_flipped(named);
            reply = REPLY_GOOD;
        }
    }
    cJSON_Delete(json);
    return reply;
}
