#include "server/http/page.h"

#include <string.h>

#include "base/macros.h"

/* mk/page.mk turns each file into a list of numbers. */
static const unsigned char index_html[] = {
#include "page/index.html.bytes"
};
static const unsigned char style_css[] = {
#include "page/style.css.bytes"
};
static const unsigned char icon_svg[] = {
#include "page/icon.svg.bytes"
};
static const unsigned char main_js[] = {
#include "page/main.js.bytes"
};
static const unsigned char game_js[] = {
#include "page/game.js.bytes"
};
static const unsigned char draw_js[] = {
#include "page/draw.js.bytes"
};
static const unsigned char edit_js[] = {
#include "page/edit.js.bytes"
};
static const unsigned char card_js[] = {
#include "page/card.js.bytes"
};

#define HTML "text/html; charset=utf-8"
#define SCRIPT "text/javascript; charset=utf-8"

static const PageFile files[] = {
    {"/play", HTML, index_html, sizeof index_html},
    {"/play/", HTML, index_html, sizeof index_html},
    {"/play/style.css", "text/css; charset=utf-8", style_css, sizeof style_css},
    {"/play/icon.svg", "image/svg+xml", icon_svg, sizeof icon_svg},
    {"/play/main.js", SCRIPT, main_js, sizeof main_js},
    {"/play/game.js", SCRIPT, game_js, sizeof game_js},
    {"/play/draw.js", SCRIPT, draw_js, sizeof draw_js},
    {"/play/edit.js", SCRIPT, edit_js, sizeof edit_js},
    {"/play/card.js", SCRIPT, card_js, sizeof card_js},
};

const PageFile *page_find(const char *path) {
    for (int i = 0; i < COUNT_OF(files); i++)
        if (strcmp(path, files[i].path) == 0)
            return &files[i];
    return NULL;
}
