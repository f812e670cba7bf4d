/* Asks libouro for a move and the way to the food.
 *
 *     cc move.c $(pkg-config --cflags --libs ouro) -o move */
#include <stdio.h>

#include <ouro/ouro.h>

int main(void) {
    const OuroPoint body[] = {{4, 4}, {3, 4}, {2, 4}};
    const OuroPoint food[] = {{7, 4}};
    OuroRequest request = ouro_request(10, 10);
    request.snake.body = (OuroPoints){body, 3};
    request.food = (OuroPoints){food, 1};
    request.want_path = true;

    OuroEngine *engine = ouro_engine_new();
    if (!engine)
        return 1;
    OuroDecision decision;
    OuroError error;
    bool decided = ouro_decide(engine, &request, &decision, &error);
    if (decided) {
        printf("%s (%s), path:", ouro_move_name(decision.move), ouro_safety_name(decision.safety));
        for (int i = 0; i < decision.path_length; i++)
            printf(" %s", ouro_move_name((OuroMove)decision.path[i]));
        putchar('\n');
    } else {
        fprintf(stderr, "%s: %s\n", error.code, error.message);
    }
    ouro_engine_free(engine);
    return decided ? 0 : 1;
}
