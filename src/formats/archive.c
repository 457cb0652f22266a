/* .zip through minizip, and .gz through zlib. */
#include "formats/archive.h"

#include "base/memory.h"
#include "platform/file.h"

#include <string.h>
#include <unzip.h>
#include <zip.h>
#include <zlib.h>

enum { BUFFER_SIZE = 1 << 18, GZIP_WINDOW = 16 + MAX_WBITS, GZIP_FIRST_BYTE = 0x1f };
enum { IGNORE_CASE = 2, ENCRYPTED_FLAG = 1 };

struct Archive {
    FILE *stream;
    const char *name;
    int64_t packed_size;
    zipFile created; /* NULL unless it is being written */
    unzFile zip;     /* NULL for gzip, which uses the rest */
    z_stream inflater;
    bool between_parts; /* a .gz may be several gzip streams end to end */
    uint8_t packed[BUFFER_SIZE];
};

ArchiveKind archive_kind(FILE *stream)
{
    uint8_t head[4] = {0};
    stream_read_at(stream, 0, head, sizeof head);
    if (memcmp(head, "PK\3\4", 4) == 0 || memcmp(head, "PK\5\6", 4) == 0)
        return ARCHIVE_ZIP;
    return memcmp(head, "\x1f\x8b\x08", 3) == 0 ? ARCHIVE_GZIP : ARCHIVE_NONE;
}

static void *zip_open(void *opaque, const void *archive, int mode)
{
    (void)opaque, (void)mode;
    return (void *)archive;
}

static uLong zip_read(void *opaque, void *archive, void *bytes, uLong size)
{
    (void)opaque;
    return (uLong)fread(bytes, 1, size, ((Archive *)archive)->stream);
}

static uLong zip_write(void *opaque, void *archive, const void *bytes, uLong size)
{
    (void)opaque;
    return (uLong)fwrite(bytes, 1, size, ((Archive *)archive)->stream);
}

static ZPOS64_T zip_tell(void *opaque, void *archive)
{
    (void)opaque;
    return (ZPOS64_T)stream_offset(((Archive *)archive)->stream);
}

static long zip_seek(void *opaque, void *handle, ZPOS64_T offset, int origin)
{
    const Archive *archive = handle;
    if (origin == ZLIB_FILEFUNC_SEEK_CUR)
        offset += zip_tell(opaque, handle);
    if (origin == ZLIB_FILEFUNC_SEEK_END)
        offset += (ZPOS64_T)archive->packed_size;
    return stream_seek(archive->stream, (int64_t)offset) ? 0 : -1;
}

static int zip_no_op(void *opaque, void *archive)
{
    (void)opaque, (void)archive;
    return 0;
}

Archive *archive_open(FILE *stream, const char *name, int64_t size, Error *error)
{
    Archive *archive = allocate(1, sizeof *archive);
    archive->stream = stream;
    archive->name = name;
    archive->packed_size = size;
    zlib_filefunc64_def functions = {zip_open, zip_read,  NULL,      zip_tell,
                                     zip_seek, zip_no_op, zip_no_op, NULL};
    if (archive_kind(stream) == ARCHIVE_ZIP)
        archive->zip = unzOpen2_64(archive, &functions);
    else if (inflateInit2(&archive->inflater, GZIP_WINDOW) == Z_OK)
        return archive;
    if (archive->zip)
        return archive;
    free(archive);
    error_set(error, "is an archive that is empty, cut off or damaged");
    return NULL;
}

Archive *archive_create(FILE *stream, Error *error)
{
    Archive *archive = allocate(1, sizeof *archive);
    archive->stream = stream;
    zlib_filefunc64_def functions = {zip_open, zip_read,  zip_write, zip_tell,
                                     zip_seek, zip_no_op, zip_no_op, NULL};
    archive->created = zipOpen2_64(archive, APPEND_STATUS_CREATE, NULL, &functions);
    if (archive->created)
        return archive;
    free(archive);
    error_set(error, "not enough memory");
    return NULL;
}

bool archive_add(Archive *archive, const char *name, FILE *content, Error *error)
{
    enum { STORED = 0, MADE_ON_UNIX = 3 << 8, NAME_IS_UTF8 = 1 << 11 };
    const zip_fileinfo about = {.tmz_date = {.tm_mday = 1, .tm_year = 1980}, .external_fa = 0100644UL << 16};
    bool ok = fseek(content, 0, SEEK_END) == 0;
    const bool is_huge = stream_offset(content) >= UINT32_MAX;
    ok = ok && stream_seek(content, 0) &&
         zipOpenNewFileInZip4_64(archive->created, name, &about, NULL, 0, NULL, 0, NULL, STORED, 0, 0, 0, 0,
                                 0, NULL, 0, MADE_ON_UNIX, NAME_IS_UTF8, is_huge) == ZIP_OK;
    for (size_t size = BUFFER_SIZE; ok && size == BUFFER_SIZE;) {
        size = fread(archive->packed, 1, BUFFER_SIZE, content);
        ok = !ferror(content) &&
             zipWriteInFileInZip(archive->created, archive->packed, (unsigned)size) == ZIP_OK;
    }
    return (ok && zipCloseFileInZip(archive->created) == ZIP_OK) || fail_with_errno(error, "write");
}

void archive_close(Archive *archive)
{
    if (archive && archive->created)
        zipClose(archive->created, NULL);
    else if (archive && archive->zip)
        unzClose(archive->zip);
    else if (archive)
        inflateEnd(&archive->inflater);
    free(archive);
}

static void name_gzip_member(const Archive *archive, char name[PATH_SIZE])
{
    const int ending = path_has_extension(archive->name, ".gz") ? (int)strlen(".gz") : 0;
    snprintf(name, PATH_SIZE, "%.*s", (int)strlen(archive->name) - ending, archive->name);
}

static int64_t unpacked_size(const unz_file_info64 *info)
{
    return info->uncompressed_size > INT64_MAX ? INT64_MAX : (int64_t)info->uncompressed_size;
}

bool archive_choose(Archive *archive, ArchiveRank *rank, ArchiveMember *member, Error *error)
{
    memset(member, 0, sizeof *member);
    if (!archive->zip) {
        name_gzip_member(archive, member->name);
        return true;
    }
    int best_rank = 0;
    ZPOS64_T best_size = 0;
    for (int status = unzGoToFirstFile(archive->zip); status == UNZ_OK;
         status = unzGoToNextFile(archive->zip)) {
        char name[PATH_SIZE] = "";
        unz_file_info64 info = {0};
        unzGetCurrentFileInfo64(archive->zip, &info, name, sizeof name - 1, NULL, 0, NULL, 0);
        /* Skip hidden files: macOS adds a ._NAME for each member. */
        const int this_rank = path_name(name)[0] == '.' ? 0 : rank(name);
        if (this_rank == 0 || this_rank < best_rank)
            continue;
        member->other_maps = this_rank == best_rank ? member->other_maps + 1 : 0;
        if (this_rank == best_rank && info.compressed_size <= best_size)
            continue;
        best_rank = this_rank;
        best_size = info.compressed_size;
        member->size = unpacked_size(&info);
        memcpy(member->name, name, sizeof name);
    }
    return best_rank > 0 || fail(error, "is an archive with no heightmap in it");
}

static bool find_member(Archive *archive, const char *name, unz_file_info64 *info)
{
    return unzLocateFile(archive->zip, name, IGNORE_CASE) == UNZ_OK &&
           unzGetCurrentFileInfo64(archive->zip, info, NULL, 0, NULL, 0, NULL, 0) == UNZ_OK;
}

static bool open_member(Archive *archive, const char *name, Error *error)
{
    if (!archive->zip) {
        rewind(archive->stream);
        archive->inflater.avail_in = 0;
        archive->between_parts = true;
        return true;
    }
    unz_file_info64 info;
    if (!find_member(archive, name, &info))
        return fail(error, "is a damaged archive");
    if (info.flag & ENCRYPTED_FLAG)
        return fail(error, "is locked with a password: unpack it first");
    if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
        return fail(error, "is packed by a method other than deflate: unpack it first");
    return unzOpenCurrentFile(archive->zip) == UNZ_OK || fail(error, "is a damaged archive");
}

static int read_gzip(Archive *archive, uint8_t *bytes, int size)
{
    z_stream *inflater = &archive->inflater;
    inflater->next_out = bytes;
    inflater->avail_out = (uInt)size;
    while (inflater->avail_out > 0) {
        if (inflater->avail_in == 0) {
            inflater->next_in = archive->packed;
            inflater->avail_in = (uInt)fread(archive->packed, 1, sizeof archive->packed, archive->stream);
        }
        if (archive->between_parts && (inflater->avail_in == 0 || inflater->next_in[0] != GZIP_FIRST_BYTE))
            break;
        if (archive->between_parts)
            inflateReset(inflater);
        const int status = inflate(inflater, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            return -1;
        archive->between_parts = status == Z_STREAM_END;
    }
    return size - (int)inflater->avail_out;
}

/* Returns the bytes read: 0 at the member's end if its checksum is right, and -1 on failure. */
static int read_member(Archive *archive, uint8_t *bytes, int size, Error *error)
{
    int count = archive->zip ? unzReadCurrentFile(archive->zip, bytes, (unsigned)size)
                             : read_gzip(archive, bytes, size);
    if (count == 0 && archive->zip)
        count = unzCloseCurrentFile(archive->zip);
    if (count >= 0)
        return count;
    error_set(error, "is an archive that is cut off or damaged");
    return -1;
}

int archive_peek(Archive *archive, const char *name, uint8_t *bytes, int size, Error *error)
{
    return open_member(archive, name, error) ? read_member(archive, bytes, size, error) : -1;
}

int64_t archive_size_of(Archive *archive, const char *name)
{
    unz_file_info64 info;
    return archive->zip && find_member(archive, name, &info) ? unpacked_size(&info) : -1;
}

bool unpack_limit_check(UnpackLimit limit, int64_t size, Error *error)
{
    return size <= limit.bytes ||
           fail(error, "is too large: it unpacks to over %d MiB, %s", (int)(limit.bytes >> 20), limit.reason);
}

/* With `out` NULL this only checks the member. */
static bool copy_member(Archive *archive, FILE *out, UnpackLimit limit, Progress *progress, Error *error)
{
    uint8_t *buffer = allocate(BUFFER_SIZE, 1);
    int count = 0;
    bool ok = true;
    for (int64_t size = 0; ok && (count = read_member(archive, buffer, BUFFER_SIZE, error)) > 0;
         size += count) {
        if (!unpack_limit_check(limit, size + count, error))
            ok = false;
        else if (out && (fwrite(buffer, (size_t)count, 1, out) != 1 || fflush(out) != 0))
            ok = fail_with_errno(error, "unpack into the temporary folder");
        else
            ok = progress_report(progress, (double)stream_offset(archive->stream),
                                 (double)archive->packed_size, error);
    }
    free(buffer);
    return ok && count == 0;
}

bool archive_check(Archive *archive, const char *name, UnpackLimit limit, Progress *progress, Error *error)
{
    return open_member(archive, name, error) && copy_member(archive, NULL, limit, progress, error);
}

FILE *archive_unpack(Archive *archive, const char *name, UnpackLimit limit, Progress *progress, int64_t *size,
                     Error *error)
{
    if (!open_member(archive, name, error))
        return NULL;
    FILE *out = stream_open_temporary();
    if (!out) {
        fail_with_errno(error, "unpack into the temporary folder");
        return NULL;
    }
    if (!copy_member(archive, out, limit, progress, error)) {
        fclose(out);
        return NULL;
    }
    *size = stream_offset(out);
    rewind(out);
    return out;
}
