/* Real keys on the X server's own layouts. The game's recording says what each one did. */
#include "base/text.h"
#include "desktop.h"

/* X's numbers for keys, named for what a US keyboard has in their place. */
#define ONE "10"
#define TWO "11"
#define THREE "12"
#define FOUR "13"
#define FIVE "14"
#define SIX "15"
#define SEVEN "16"
#define EIGHT "17"
#define NINE "18"
#define ZERO "19"
#define MINUS "20"
#define EQUALS "21"
#define LEFT_BRACKET "34"
#define RIGHT_BRACKET "35"
#define COMMA "59"
#define SLASH "61"
#define KEY_Q "24"
#define KEY_Y "29"
#define KEY_A "38"
#define KEY_S "39"
#define KEY_F "41"
#define KEY_G "42"
#define KEY_Z "52"
#define SEMICOLON "47"

#define CTRL "37+"
#define SHIFT "50+"
#define ALT "64+"
#define ALT_GR "108+"

typedef struct {
    const char *key;
    const char *commands; /* as a recording has them, each with a semicolon after it; releases are left out */
} Press;

/* Each list must end with no mode or dialog open, as Esc then quits. */
static void check_layout(const char *layout, const Press *presses, int count)
{
    Text keys = {0}, wanted = {0};
    text_append(&keys, "key");
    for (int i = 0; i < count; i++) {
        text_append(&keys, " %s", presses[i].key);
        text_append(&wanted, "%s", presses[i].commands);
    }
    text_append(&keys, " Escape");

    remove("play.txt");
    Desktop desktop = desktop_start("alps --size 320x200 --still --record play.txt");
    assert_int_equal(run("setxkbmap %s", layout).status, 0);
    desktop_do(keys.chars);
    assert_int_equal(desktop_stop(&desktop, 0), 0);
    /* A slow machine may see a key held long enough to repeat, so neighbours in a list must differ. */
    const Outcome done = run("sed -n 's/ 0$//; s/^[0-9][0-9]* //p' play.txt | "
                             "grep -vE 'release|^(hurry|point|unpoint|back|end)' | uniq | tr '\\n' ';'");
    expect(strcmp(done.out, wanted.chars) == 0, "%s gave\n%s\nand not\n%s", layout, done.out, wanted.chars);
    text_free(&keys);
    text_free(&wanted);
}

#define CHECK_LAYOUT(layout, ...)                                                                            \
    do {                                                                                                     \
        static const Press presses[] = {__VA_ARGS__};                                                        \
        check_layout(layout, presses, COUNT_OF(presses));                                                    \
    } while (0)

// clang-format off
TEST(american)
{
    CHECK_LAYOUT("us",
        {EQUALS, "zoom-in;"}, {MINUS, "zoom-out;"}, {SHIFT EQUALS, "zoom-in;"}, {SHIFT MINUS, "zoom-out;"},
        {FOUR, "effect 3;"}, {ZERO, "no-effects;"}, {ALT FOUR, ""}, {CTRL FOUR, ""}, {ALT KEY_G, ""},
        {KEY_S, "sculpt;"}, {LEFT_BRACKET, "smaller-brush;"}, {SHIFT RIGHT_BRACKET, "stronger-brush;"},
        {KEY_S, "sculpt;"});
}

TEST(french)
{
    CHECK_LAYOUT("fr",
        {SIX, "zoom-out;"}, {SHIFT EQUALS, "zoom-in;"}, {SHIFT SIX, "effect 5;"}, {EIGHT, "effect 7;"},
        {TWO, "effect 1;"}, {ZERO, "no-effects;"}, {KEY_A, "turn-left;"}, {KEY_S, "sculpt;"},
        {ALT_GR FIVE, "smaller-brush;"}, {ALT_GR MINUS, "larger-brush;"}, {ALT_GR FOUR, "weaker-brush;"},
        {ALT_GR EQUALS, "stronger-brush;"}, {ALT_GR THREE, ""}, {RIGHT_BRACKET, "larger-brush;"},
        /* -4.4 */
        {KEY_Y, "flatten-to;"}, {SIX, "type-height 9;"}, {SHIFT FOUR, "type-height 3;"},
        {SHIFT COMMA, "type-height 11;"}, {FOUR, "type-height 3;"}, {"Return", "accept-height;"},
        {KEY_S, "sculpt;"});
}

TEST(czech)
{
    CHECK_LAYOUT("cz",
        {ONE, "zoom-in;"}, {SLASH, "zoom-out;"}, {SHIFT ONE, "effect;"}, {TWO, "effect 1;"},
        {SHIFT ZERO, "no-effects;"}, {ALT_GR KEY_G, ""}, {KEY_S, "sculpt;"}, {ALT_GR KEY_F, "smaller-brush;"},
        {ALT_GR KEY_G, "larger-brush;"}, {LEFT_BRACKET, "smaller-brush;"}, {KEY_S, "sculpt;"});
}

TEST(german)
{
    CHECK_LAYOUT("de",
        {RIGHT_BRACKET, "zoom-in;"}, {SLASH, "zoom-out;"}, {ALT_GR EIGHT, ""}, {ALT_GR KEY_Q, ""},
        {KEY_S, "sculpt;"}, {ALT_GR EIGHT, "smaller-brush;"}, {ALT_GR NINE, "larger-brush;"},
        {ALT_GR SEVEN, "weaker-brush;"}, {ALT_GR ZERO, "stronger-brush;"}, {RIGHT_BRACKET, "zoom-in;"},
        {CTRL KEY_Y, "undo;"}, {CTRL KEY_Z, "redo;"}, {KEY_Z, "flatten-to;"}, {COMMA, "type-height 11;"},
        {"Return", "accept-height;"}, {KEY_S, "sculpt;"});
}

TEST(swiss)
{
    CHECK_LAYOUT("ch",
        {SHIFT ONE, "zoom-in;"}, {ONE, "effect;"}, {KEY_S, "sculpt;"}, {ALT_GR LEFT_BRACKET, "smaller-brush;"},
        {ALT_GR RIGHT_BRACKET, "larger-brush;"}, {KEY_S, "sculpt;"});
}

TEST(dvorak)
{
    CHECK_LAYOUT("us dvorak",
        {SEMICOLON, "sculpt;"}, {MINUS, "smaller-brush;"}, {SHIFT EQUALS, "stronger-brush;"},
        {RIGHT_BRACKET, "zoom-in;"}, {SEMICOLON, "sculpt;"});
}

TEST(russian)
{
    CHECK_LAYOUT("ru",
        {KEY_Q, "turn-left;"}, {MINUS, "zoom-out;"}, {KEY_S, "sculpt;"}, {RIGHT_BRACKET, "larger-brush;"},
        {SHIFT LEFT_BRACKET, "weaker-brush;"}, {CTRL KEY_Z, "undo;"}, {KEY_S, "sculpt;"});
}
// clang-format on

RUN_TESTS(DESKTOP_T(american), DESKTOP_T(french), DESKTOP_T(czech), DESKTOP_T(german), DESKTOP_T(swiss),
          DESKTOP_T(dvorak), DESKTOP_T(russian))
