/* The files behind a map that GDAL reads: each must be whole, and bare samples must be the map's own. */
#include "fixtures.h"

#define TRANSLATE "gdal_translate -q source.tif "

static void write_source(void)
{
    write_fixture("source.tif",
                  (Fixture){20, 20, .pattern = plane, .type = NUMBER_I16, .cell_size = 1.0 / 120});
}

TEST(a_cut_off_grid_is_never_padded)
{
    static const char *const files[][2] = {
        {"a.envi", "-of ENVI"},
        {"b.bil", "-of ENVI -co INTERLEAVE=BIL -b 1 -b 1"},
        {"c.bil", "-of EHdr"},
        {"d.nc", "-co FORMAT=NC"},
        {"e.nc", "-co FORMAT=NC2 -b 1 -b 1"},
        {"f.nc", "-co FORMAT=NC4"},
        {"g.map", "-of PCRaster -ot Float32"},
    };
    write_source();
    for (int i = 0; i < COUNT_OF(files); i++) {
        assert_int_equal(run(TRANSLATE "%s %s", files[i][1], files[i][0]).status, 0);
        expect_pattern(read_map(files[i][0]), 20, 20, plane, 0);
        assert_int_equal(run("truncate -s -3 %s", files[i][0]).status, 0);
        expect_refusal(files[i][0], files[i][0]);
    }
    prepare("gdalbuildvrt -q mosaic.vrt a.envi && python3 -m zipfile -c packed.zip a.envi a.hdr");
    expect_refusal("a.envi", "cut off: a.envi has 797 bytes of the 800");
    expect_refusal("mosaic.vrt", "cut off");
    expect_refusal("packed.zip", "cut off");
}

/* So wide that GDAL would read it in one piece, which is another way to get zeros. */
TEST(nor_is_a_wide_one)
{
    write_text("wide.hdr", "NROWS 2\nNCOLS 60000\nNBITS 16\nBYTEORDER I\n");
    prepare("yes | head -c 200000 > wide.bil");
    expect_refusal("wide.bil", "cannot read its heights");
}

/* A map of 2x2 bytes. */
static void write_raw_vrt(const char *path, const char *name, bool is_relative)
{
    char xml[PATH_SIZE];
    snprintf(
        xml, sizeof xml,
        "<VRTDataset rasterXSize='2' rasterYSize='2'><VRTRasterBand dataType='Byte' band='1' "
        "subclass='vrtrawrasterband'><sourcefilename relativeToVRT='%d'>%s</sourcefilename></VRTRasterBand>"
        "</VRTDataset>",
        is_relative, name);
    write_text(path, xml);
}

static void write_wrapper(const char *path, const char *name, const char *more)
{
    char xml[PATH_SIZE];
    snprintf(
        xml, sizeof xml,
        "<VRTDataset rasterXSize='2' rasterYSize='2'><VRTRasterBand dataType='Byte' band='1'><SimpleSource>"
        "<SourceFilename relativeToVRT='1'>%s</SourceFilename>%s</SimpleSource></VRTRasterBand></VRTDataset>",
        name, more);
    write_text(path, xml);
}

TEST(a_raw_band_within_its_folder_is_read)
{
    prepare("mkdir -p own/below && printf abcd > own/below/cells && printf abc > own/short && "
            "ln -s own/a.vrt link.vrt && ln -s own linked");
    write_raw_vrt("own/a.vrt", "below/cells", true);
    write_wrapper("above.vrt", "own/a.vrt", "");
    prepare("cd own && python3 -m zipfile -c ../own.zip a.vrt below");
    static const char *const names[] = {"own/a.vrt", "link.vrt", "linked/a.vrt", "above.vrt", "own.zip"};
    for (int i = 0; i < COUNT_OF(names); i++)
        EXPECT_VALUES(read_map(names[i]), 'a', 'b', 'c', 'd');
    write_raw_vrt("own/short.vrt", "short", true);
    expect_refusal("own/short.vrt", "cut off");
}

/* GDAL 3.12 refuses some of these itself, in its own words. */
static void expect_kept_private(const char *path)
{
    const Outcome outcome = run("isoterra convert %s -o copy.r8", path);
    expect(outcome.status == 1 && !path_exists("copy.r8"), "%s was read", path);
    expect(strstr(outcome.err, "outside its own folder") || strstr(outcome.err, "ROOT_PATH") ||
               strstr(outcome.err, "Path traversal") ||
               strstr(outcome.err, "GDAL_VRT_RAWRASTERBAND_ALLOWED_SOURCE"),
           "%s: %s", path, outcome.err);
}

TEST(bare_samples_from_another_folder_are_refused)
{
    prepare(
        "mkdir download download-private && printf mine > download-private/diary && cd download && "
        "ln -s ../download-private/diary link && ln -s ../download-private door && ln -s link linked.envi");
    char diary[PATH_SIZE];
    path_absolute(diary, "download-private/diary");
    write_raw_vrt("download/up.vrt", "../download-private/diary", true);
    write_raw_vrt("download/terrain.dat", diary, false);
    write_raw_vrt("download/link.vrt", "link", true);
    write_raw_vrt("download/door.vrt", "door/diary", true);
    write_wrapper("download/nested.vrt", "terrain.dat", "");
    write_wrapper("download/twice.vrt", "nested.vrt", "");
    write_raw_vrt("download/rooted.vrt", "diary", true);
    write_wrapper("download/root.vrt", "rooted.vrt",
                  "<OpenOptions><OOI key='ROOT_PATH'>download-private</OOI></OpenOptions>");
    write_text("download/linked.hdr", "ENVI\nsamples = 2\nlines = 2\nbands = 1\ndata type = 1\n");
    write_wrapper("download/envi.vrt", "linked.envi", "");
    write_text("download/label.ers",
               "DatasetHeader Begin\nDataSetType = ERStorage\nDataFile = \"../download-private/diary\"\n"
               "RasterInfo Begin\nNrOfLines = 2\nNrOfCellsPerLine = 2\nNrOfBands = 1\nRasterInfo End\n"
               "DatasetHeader End\n");
    prepare("cd download && python3 -m zipfile -c packed.zip terrain.dat");
    static const char *const names[] = {"up.vrt",    "terrain.dat", "link.vrt", "door.vrt",  "nested.vrt",
                                        "twice.vrt", "root.vrt",    "envi.vrt", "label.ers", "packed.zip"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        char path[64];
        snprintf(path, sizeof path, "download/%s", names[i]);
        expect_kept_private(path);
    }
}

TEST(a_vrt_that_is_its_own_source_is_an_error)
{
    write_wrapper("self.vrt", "self.vrt", "");
    expect_refusal("self.vrt", "self.vrt");
}

RUN_TESTS(T(a_cut_off_grid_is_never_padded), T(nor_is_a_wide_one), T(a_raw_band_within_its_folder_is_read),
          T(bare_samples_from_another_folder_are_refused), T(a_vrt_that_is_its_own_source_is_an_error))
