#include <string.h>

#include "base/random.h"
#include "game/map.h"
#include "support/unit.h"

static Map map;
static OuroError error;

static bool parse(const char *text) { return map_parse(text, strlen(text), &map, &error); }

static void assert_refused(const char *text, const char *cause) {
    assert_false(parse(text));
    if (!strstr(error.message, cause))
        fail_msg("\"%s\" does not say \"%s\"", error.message, cause);
}

TEST(every_way_of_saving_gives_the_same_map) {
    static const char *const texts[] = {
        "#..\n..#\n",
        "#..\n..#",
        "#..\r\n..#\r\n",
        "#..\r..#\r",
        "#..\r\r\n..#\r\r\n",
        "\xEF\xBB\xBF#..\n..#\n",
        "\n\n#..  \n..#\t\n \n\n",
        "    #..\n    ..#\n",
        "# . .\n. . #\n",
        "#\t.\t.\n.\t.\t#\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_true(parse(texts[i]));
        assert_int_equal(map.width, 3);
        assert_int_equal(map.height, 2);
        assert_int_equal(map.wall_count, 2);
        assert_int_equal(map.walls[0], 0);
        assert_int_equal(map.walls[1], 5);
    }
}

TEST(spaces_are_free_cells_only_inside_a_frame) {
    assert_true(parse("####  \n#  #\n####\n"));
    assert_int_equal(map.width, 4);
    assert_int_equal(map.wall_count, 10);
    assert_refused(" # # \n # # \n", "frame of walls");
    assert_refused("####\n#. #\n####\n", "line 2 has 3 cells");
}

TEST(a_refusal_names_the_cause) {
    assert_refused("", "0x0");
    assert_refused("....\n", "4x1");
    assert_refused("##\n##\n", "no free cell");
    assert_refused("...\r\n\r\n..\r\n", "line 3 has 2 cells, but the rows above have 3");
    assert_refused("...\n .x.\n", "line 2, column 3: 'x'");
    assert_refused("..\n\033.\n", "byte 0x1B");
    assert_false(map_parse("\xFF\xFE.\0.\0", 6, &map, &error));
    assert_non_null(strstr(error.message, "UTF-16"));
}

static bool parse_walled(int width, int height) {
    static char text[(OURO_MAX_SIDE + 2) * (OURO_MAX_SIDE + 1)];
    size_t size = (size_t)(width + 1) * (size_t)height;
    memset(text, '#', size);
    for (int y = 0; y < height; y++)
        text[y * (width + 1) + width] = '\n';
    text[0] = '.';
    return map_parse(text, size, &map, &error);
}

TEST(the_largest_map_is_read_and_a_larger_one_refused) {
    assert_true(parse_walled(OURO_MAX_SIDE, OURO_MAX_SIDE));
    assert_int_equal(map.wall_count, MAX_CELLS - 1);
    assert_int_equal(map.walls[MAX_CELLS - 2], MAX_CELLS - 1);
    assert_false(parse_walled(OURO_MAX_SIDE + 1, OURO_MAX_SIDE));
    assert_string_equal(error.code, "too_large");
    assert_false(parse_walled(OURO_MAX_SIDE, OURO_MAX_SIDE + 1));
    assert_string_equal(error.code, "too_large");
}

TEST(whatever_is_read_has_its_walls_on_the_board_in_order) {
    static const char alphabet[] = "##.. \n\n\r";
    Random random = random_seeded(1);
    int read = 0;
    for (int round = 0; round < 20000; round++) {
        char text[10];
        for (int i = 0; i < COUNT_OF(text); i++)
            text[i] = alphabet[random_below(&random, COUNT_OF(alphabet) - 1)];
        if (!map_parse(text, sizeof text, &map, &error))
            continue;
        read++;
        for (int i = 0; i < map.wall_count; i++)
            assert_in_range(map.walls[i], i > 0 ? map.walls[i - 1] + 1 : 0,
                            map.width * map.height - 1);
    }
    assert_true(read > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_gives_the_same_map),
        cmocka_unit_test(spaces_are_free_cells_only_inside_a_frame),
        cmocka_unit_test(a_refusal_names_the_cause),
        cmocka_unit_test(the_largest_map_is_read_and_a_larger_one_refused),
        cmocka_unit_test(whatever_is_read_has_its_walls_on_the_board_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
