/* The rules of docs/architecture.md. */
#include "support/test.h"

TEST(a_folder_includes_only_itself_and_those_before_it)
{
    static const char *const folders[] = {"base", "terrain", "game",   "formats",
                                          "gl",   "effects", "render", "app"};
    const Outcome listed = run("ls -d \"$SOURCE\"/src/*/ | wc -l | tr -d ' '");
    assert_string_equal(listed.out, "8\n");
    char allowed[128] = "base";
    for (int i = 0; i < COUNT_OF(folders); i++) {
        snprintf(allowed + strlen(allowed), sizeof allowed - strlen(allowed), "|%s", folders[i]);
        const Outcome outcome =
            run("grep -r '^#include \"' \"$SOURCE/src/%s\" | grep -vE '\"(%s)/'", folders[i], allowed);
        assert_string_equal(outcome.out, "");
        assert_string_equal(outcome.err, "");
    }
}

TEST(the_rules_know_nothing_of_sdl_opengl_files_or_clocks)
{
    const Outcome outcome =
        run("cd \"$SOURCE/src\" && grep -rE '<(SDL|GL/|time\\.h|unistd\\.h|fcntl\\.h)|\\b(fopen|getenv)\\(' "
            "base terrain game");
    assert_string_equal(outcome.out, "");
    assert_int_equal(outcome.status, 1);
}

TEST(only_the_app_prints)
{
    const Outcome outcome =
        run("cd \"$SOURCE/src\" && grep -rE '\\b(printf|puts|perror|SDL_Log)\\(|\\bstd(err|out)\\b' "
            "--include='*.c' --exclude-dir=app .");
    assert_string_equal(outcome.out, "");
    assert_int_equal(outcome.status, 1);
}

TEST(there_are_no_mutable_globals)
{
    /* What is left out is the sanitizers' own, and stb_perlin's tables. */
    const Outcome outcome = run("cd \"$(dirname \"$(command -v isoterra)\")\" && objdump -t src/*/lib*.a > "
                                "\"$OLDPWD/symbols\" && cd \"$OLDPWD\" && "
                                "grep -E ' O \\.(data|bss|data\\.rel|data\\.rel\\.local)\\s' symbols | grep "
                                "-vE ' (_|stb_|basis\\.)[^ ]*$'");
    assert_string_equal(outcome.out, "");
    assert_string_equal(outcome.err, "");
    assert_int_equal(run("grep -q heightmap_init symbols").status, 0);
}

TEST(glslang_accepts_every_shader)
{
    static const char *const programs[][2] = {
        {"box", "-DLIT"}, {"box", "-Dfused_effects="}, {"wall", ""}, {"sky", ""}, {"sky", "-DSTARS"},
        {"canvas", ""},   {"canvas", "-DTEXTURED"}};
    for (int i = 0; i < COUNT_OF(programs); i++) {
        const Outcome outcome = run(
            "for stage in vert frag; do (echo '#version 330 core'; echo '#extension "
            "GL_GOOGLE_include_directive : require'; "
            "cat \"$SOURCE/shaders/%s.$stage\") > shader.$stage; done; cp \"$SOURCE\"/shaders/*.glsl . && "
            "glslangValidator -l -DBOXES_A_RUN=128 %s shader.vert shader.frag",
            programs[i][0], programs[i][1]);
        expect(outcome.status == 0, "%s %s: %s%s", programs[i][0], programs[i][1], outcome.out, outcome.err);
    }
}

RUN_TESTS(T(a_folder_includes_only_itself_and_those_before_it),
          T(the_rules_know_nothing_of_sdl_opengl_files_or_clocks), T(only_the_app_prints),
          T(there_are_no_mutable_globals), T(glslang_accepts_every_shader))
