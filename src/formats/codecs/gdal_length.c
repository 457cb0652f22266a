/* Computes how long a file should be, for the formats in which GDAL silently reads a missing end as zeros. */
#include "base/memory.h"
#include "formats/codecs/gdal_parts.h"
#include "platform/file.h"

#include <string.h>

/* The header of a classic netCDF file, being read. Its numbers are big-endian, and padded to 4 bytes. */
typedef struct {
    FILE *stream;
    int count_size, offset_size; /* in bytes, by the file's version */
    bool ended;
} NetcdfHeader;

enum { MAX_DIMENSIONS = 1024 };

static double read_number(NetcdfHeader *header, int size)
{
    double number = 0;
    for (int i = 0; i < size; i++) {
        const int byte = getc(header->stream);
        header->ended |= byte == EOF;
        number = number * 256 + byte;
    }
    return header->ended ? 0 : number;
}

static double padded(double size)
{
    return 4 * ceil(size / 4);
}

static void skip_items(NetcdfHeader *header, double item_size)
{
    const double size = padded(read_number(header, header->count_size) * item_size);
    header->ended |=
        size > INT32_MAX || !stream_seek(header->stream, stream_offset(header->stream) + (int64_t)size);
}

static double read_type_size(NetcdfHeader *header)
{
    static const int sizes[] = {0, 1, 1, 2, 4, 4, 8, 1, 2, 4, 8, 8};
    const double type = read_number(header, 4);
    return type < COUNT_OF(sizes) ? sizes[(int)type] : 0;
}

/* A list starts with a tag and a count. */
static int read_list_length(NetcdfHeader *header)
{
    read_number(header, 4);
    return (int)fmin(read_number(header, header->count_size), INT32_MAX);
}

static void skip_attributes(NetcdfHeader *header)
{
    for (int left = read_list_length(header); left > 0 && !header->ended; left--) {
        skip_items(header, 1);
        skip_items(header, read_type_size(header));
    }
}

/* Where the last variable ends. One whose first dimension has length 0 has a slice in each record. */
static double end_of_variables(NetcdfHeader *header, const double *lengths, double records)
{
    double end = 0, first_record_end = 0, record_size = 0, last_slice = 0;
    int sliced_count = 0;
    for (int left = read_list_length(header); left > 0 && !header->ended; left--) {
        skip_items(header, 1);
        double size = 1;
        bool is_sliced = false;
        const int rank = (int)fmin(read_number(header, header->count_size), MAX_DIMENSIONS);
        for (int i = 0; i < rank; i++) {
            const double length =
                lengths[(int)fmin(read_number(header, header->count_size), MAX_DIMENSIONS - 1)];
            is_sliced |= length == 0;
            size *= fmax(length, 1);
        }
        skip_attributes(header);
        size *= read_type_size(header);
        read_number(header, header->count_size);
        double *own_end = is_sliced ? &first_record_end : &end;
        *own_end = fmax(*own_end, read_number(header, header->offset_size) + size);
        if (is_sliced) {
            sliced_count++;
            last_slice = size;
            record_size += padded(size);
        }
    }
    /* A lone slice is not padded. */
    const double step = sliced_count == 1 ? last_slice : record_size;
    return records > 0 ? fmax(end, first_record_end + (records - 1) * step) : end;
}

/* netCDF-4 is HDF5, whose library checks the length itself. */
static double netcdf_length(FILE *stream)
{
    uint8_t magic[4] = {0};
    stream_read_at(stream, 0, magic, sizeof magic);
    if (memcmp(magic, "CDF", 3) != 0)
        return 0;
    NetcdfHeader header = {stream, .count_size = magic[3] == 5 ? 8 : 4, .offset_size = magic[3] == 1 ? 4 : 8};
    const double records = read_number(&header, header.count_size);
    double lengths[MAX_DIMENSIONS] = {0};
    const int dimensions = read_list_length(&header);
    if (dimensions > MAX_DIMENSIONS)
        return 0;
    for (int i = 0; i < dimensions; i++) {
        skip_items(&header, 1);
        lengths[i] = read_number(&header, header.count_size);
    }
    skip_attributes(&header);
    /* A count of all ones means that the writer did not know it. */
    const double end = end_of_variables(&header, lengths, records < UINT32_MAX ? records : 0);
    return header.ended ? 0 : end;
}

static double pcidsk_length(FILE *stream)
{
    enum { LENGTH_AT = 16, LENGTH_DIGITS = 16, BLOCK_SIZE = 512 };
    char blocks[LENGTH_DIGITS + 1] = "";
    stream_read_at(stream, LENGTH_AT, blocks, LENGTH_DIGITS);
    return strtod(blocks, NULL) * BLOCK_SIZE;
}

static double length_of_samples(const cJSON *description)
{
    const cJSON *bands = json_member(description, "bands");
    return (double)gdal_side(description, 0) * (double)gdal_side(description, 1) * cJSON_GetArraySize(bands) *
           gdal_type_size(json_string(cJSON_GetArrayItem(bands, 0), "type"));
}

double gdal_expected_length(const cJSON *description, FILE *stream)
{
    enum { PCRASTER_HEADER_SIZE = 256 };
    const char *driver = json_string(description, "driverShortName");
    const cJSON *envi = gdal_metadata(description, "ENVI");
    if (strcmp(driver, "ENVI") == 0 && strtol(json_string(envi, "file_compression"), NULL, 10) == 0)
        return strtod(json_string(envi, "header_offset"), NULL) + length_of_samples(description);
    if (strcmp(driver, "PCRaster") == 0)
        return PCRASTER_HEADER_SIZE + length_of_samples(description);
    if (stream && strcmp(driver, "netCDF") == 0)
        return netcdf_length(stream);
    return stream && strcmp(driver, "PCIDSK") == 0 ? pcidsk_length(stream) : 0;
}
