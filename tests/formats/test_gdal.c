/* The formats that are read through GDAL. */
#include "fixtures.h"

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#define TRANSLATE "gdal_translate -q source.tif "

static void write_source(int side)
{
    write_fixture("source.tif",
                  (Fixture){side, side, .pattern = plane, .type = NUMBER_I16, .cell_size = 1.0 / 120});
}

TEST(the_long_tail_has_its_heights_and_its_place)
{
    static const char *const files[][2] = {
        {"a.nc", "-of netCDF"},
        {"a.bil", "-of EHdr"},
        {"envi.raw", "-of ENVI"},
        {"a.xyz", "-of XYZ"},
        {"a.bt", "-of BT"},
        {"a.vrt", "-of VRT"},
        {"a.csv", "-of XYZ -co COLUMN_SEPARATOR=, -co ADD_HEADER_LINE=YES"},
    };
    write_source(20);
    for (int i = 0; i < COUNT_OF(files); i++) {
        assert_int_equal(run(TRANSLATE "%s %s", files[i][1], files[i][0]).status, 0);
        const MapFile file = read_map(files[i][0]);
        expect(*file.gdal_driver && file.place.placed, "%s is nowhere", files[i][0]);
        assert_near(file.place.origin[1], 50, 0.005);
        expect_pattern(file, 20, 20, plane, 0);
    }
}

TEST(a_packed_file_is_read_and_nothing_is_left_beside_it)
{
    write_source(20);
    prepare("mkdir packed && " TRANSLATE
            "-of EHdr b.bil && python3 -m zipfile -c packed/b.zip b.bil b.hdr && " TRANSLATE
            "-of XYZ packed/b.xyz && gzip packed/b.xyz");
    expect_pattern(read_map("packed/b.zip"), 20, 20, plane, 0);
    expect_pattern(read_map("packed/b.xyz.gz"), 20, 20, plane, 0);
    assert_null(strstr(run("ls -A packed").out, "properties"));
}

TEST(scale_and_no_data_come_through)
{
    write_fixture("source.tif", (Fixture){3, 2, .values = (double[]){10, 20, -7, 30, 40, 50},
                                          .type = NUMBER_I16, .cell_size = 1});
    prepare(TRANSLATE "-a_scale 0.5 -a_offset 100 -a_nodata -7 scaled.nc");
    EXPECT_VALUES(read_map("scaled.nc"), 105, 110, NAN, 115, 120, 125);
}

TEST(without_gdal_the_message_names_the_format_and_the_package)
{
    write_text("sea.nc", "CDF\1 and so on");
    write_source(4);
    const Outcome outcome = run("game=$(command -v isoterra); export PATH=/absent; "
                                "\"$game\" info source.tif && \"$game\" info sea.nc");
    assert_contains(outcome.out, "4x4");
    assert_contains(outcome.err, "sea.nc: is in netCDF format");
    assert_contains(outcome.err, "install gdal-bin");
    assert_null(strstr(outcome.err, "--raw-type"));
    expect_refusal("sea.nc", "GDAL cannot read it as netCDF");
}

TEST(a_vast_grid_is_refused_before_it_is_translated)
{
    write_text("vast.vrt",
               "<VRTDataset rasterXSize='60000' rasterYSize='60000'><VRTRasterBand band='1'/></VRTDataset>");
    expect_refusal("vast.vrt", "60000x60000");
}

/* A server of the test's own, on this machine. */
static int listen_on_loopback(int *port)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int server = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    expect(server >= 0 && bind(server, (struct sockaddr *)&address, size) == 0 && listen(server, 4) == 0 &&
               getsockname(server, (struct sockaddr *)&address, &size) == 0,
           "cannot listen");
    *port = ntohs(address.sin_port);
    return server;
}

static bool is_called_within(int server, int milliseconds)
{
    return poll(&(struct pollfd){.fd = server, .events = POLLIN}, 1, milliseconds) > 0;
}

TEST(a_file_that_names_a_url_does_not_reach_it)
{
    int port;
    const int server = listen_on_loopback(&port);
    char vrt[512];
    snprintf(
        vrt, sizeof vrt,
        "<VRTDataset rasterXSize='4' rasterYSize='4'><VRTRasterBand band='1'><SimpleSource><SourceFilename>"
        "/vsicurl/http://127.0.0.1:%d/a.tif</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>",
        port);
    write_text("remote.vrt", vrt);
    setenv("no_proxy", "127.0.0.1", true);
    setenv("GDAL_HTTP_TIMEOUT", "5", true);
    expect_refusal("remote.vrt", "kept off the network");
    assert_false(is_called_within(server, 0));

    /* Run directly, GDAL does connect. */
    prepare("gdalinfo -checksum remote.vrt > /dev/null 2>&1 &");
    assert_true(is_called_within(server, 60000));
    close(server);
}

TEST(a_lost_source_and_a_cut_off_file_are_errors)
{
    write_source(20);
    prepare(TRANSLATE "lost.vrt && " TRANSLATE
                      "-of EHdr cut.bil && truncate -s 500 cut.bil && rm source.tif");
    expect_refusal("lost.vrt", "source.tif");
    expect_refusal("cut.bil", "cannot read its heights");
}

/* Each changes the length of the TIFF's header. Streamed, some lengths gave garbage under libtiff 4.7. */
TEST(the_heights_come_through_whatever_the_tags)
{
    static const char *const tags[] = {
        "-a_nodata -32768", "-a_nodata -9999",          "-a_nodata 0",
        "-a_nodata -77",    "-a_nodata -32768 -mo A=b", "-a_nodata -32768 -mo A=bc"};
    write_source(20);
    for (int i = 0; i < COUNT_OF(tags); i++) {
        assert_int_equal(run(TRANSLATE "-of ENVI %s tagged.envi", tags[i]).status, 0);
        expect_pattern(read_map("tagged.envi"), 20, 20, plane, 0);
    }
    /* This has a mask and a label, which GDAL would put beside a TIFF. */
    prepare(TRANSLATE "-of ISIS3 planet.cub");
    expect_pattern(read_map("planet.cub"), 20, 20, plane, 0);
}

TEST(axes_in_degrees_place_a_grid_on_wgs_84)
{
    write_text(
        "axes.vrt",
        "<VRTDataset><Group name='/'>"
        "<Dimension name='lat' size='2' indexingVariable='lat'/><Dimension name='lon' size='3' "
        "indexingVariable='lon'/>"
        "<Array name='lat'><DataType>Float64</DataType><DimensionRef ref='lat'/><Unit>degrees_north</Unit>"
        "<RegularlySpacedValues start='59.5' increment='1'/></Array>"
        "<Array name='lon'><DataType>Float64</DataType><DimensionRef ref='lon'/><Unit>degrees_east</Unit>"
        "<RegularlySpacedValues start='30.5' increment='1'/></Array>"
        "<Array name='z'><DataType>Float32</DataType><DimensionRef ref='lat'/><DimensionRef ref='lon'/>"
        "<InlineValues>1 2 3 4 5 6</InlineValues></Array></Group></VRTDataset>");
    prepare("gdalmdimtranslate -q axes.vrt axes.nc");
    const MapFile file = read_map("axes.nc");
    assert_true(file.place.placed && file.place.in_degrees);
    assert_near(file.place.origin[0], 30, 1e-9);
    assert_near(file.place.origin[1], 61, 1e-9);
    EXPECT_VALUES(file, 4, 5, 6, 1, 2, 3);
    assert_contains(run("isoterra convert axes.nc -o axes.tif && gdalinfo axes.tif").out,
                    "ID[\"EPSG\",4326]");
}

RUN_TESTS(T(the_long_tail_has_its_heights_and_its_place),
          T(a_packed_file_is_read_and_nothing_is_left_beside_it), T(scale_and_no_data_come_through),
          T(without_gdal_the_message_names_the_format_and_the_package),
          T(a_vast_grid_is_refused_before_it_is_translated), T(a_file_that_names_a_url_does_not_reach_it),
          T(a_lost_source_and_a_cut_off_file_are_errors), T(the_heights_come_through_whatever_the_tags),
          T(axes_in_degrees_place_a_grid_on_wgs_84))
