/* Any file is either a sound map with one wall for each '#', or earns a printable message. */
#include "game/map.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Map map;
    OuroError error;
    if (!map_parse((const char *)data, size, &map, &error)) {
        for (const char *byte = error.message; *byte; byte++)
            REQUIRE(*byte >= ' ' && *byte <= '~');
        return 0;
    }
    int drawn = 0;
    for (size_t i = 0; i < size; i++)
        drawn += data[i] == '#';
    int area = map.width * map.height;
    REQUIRE(map.width >= OURO_MIN_SIDE && map.width <= OURO_MAX_SIDE);
    REQUIRE(map.height >= OURO_MIN_SIDE && map.height <= OURO_MAX_SIDE);
    REQUIRE(map.wall_count == drawn && drawn < area);
    for (int i = 0; i < map.wall_count; i++)
        REQUIRE(map.walls[i] < area && (i == 0 || map.walls[i] > map.walls[i - 1]));
    return 0;
}
