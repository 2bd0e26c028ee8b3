/* Listing, making, copying and removing files and folders. It needs POSIX. */
#define _XOPEN_SOURCE 700
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "fv_text.h"

enum { LONGEST_PATH = 4096 };

/* Each of these gives 0, or else a value of errno. */
typedef int action(const char *path, const char *other);

static int outcome(int result) { return result < 0 ? errno : 0; }

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool join(char *path, const char *head, const char *tail)
{
    return snprintf(path, LONGEST_PATH, "%s/%s", head, tail) < LONGEST_PATH;
}

/* Acts on each entry of a folder, with the same name in the other folder. */
static int for_each_entry(const char *folder, const char *other, action *act)
{
    DIR *listing = opendir(folder);
    int problem = listing ? 0 : errno;
    for (struct dirent *entry; !problem && (entry = readdir(listing));) {
        char from[LONGEST_PATH], to[LONGEST_PATH];
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0) continue;
        problem = join(from, folder, entry->d_name) && join(to, other, entry->d_name) ? act(from, to) : ENAMETOOLONG;
    }
    if (listing) closedir(listing);
    return problem;
}

static int make_folders(const char *path, const char *other)
{
    (void)other;
    for (size_t end = 1; end < LONGEST_PATH && path[end - 1]; end++) {
        char part[LONGEST_PATH] = {0};
        if (path[end] && path[end] != '/') continue;
        if (mkdir(memcpy(part, path, end), 0777) != 0 && !is_folder(part)) return errno;
    }
    return is_folder(path) ? 0 : ENOENT;
}

static int remove_folder(const char *path, const char *other) { return (void)other, outcome(rmdir(path)); }
static int remove_file(const char *path, const char *other) { return (void)other, outcome(unlink(path)); }
static int enter_folder(const char *path, const char *other) { return (void)other, outcome(chdir(path)); }

/* It follows no link. */
static int remove_tree(const char *path, const char *other)
{
    struct stat status;
    if (lstat(path, &status) != 0 || !S_ISDIR(status.st_mode)) return outcome(unlink(path));
    int problem = for_each_entry(path, other, remove_tree);
    return problem ? problem : outcome(rmdir(path));
}

/* The copy gets its name only once it is whole. */
static int copy_file(const char *from, const char *to, mode_t mode)
{
    char draft[LONGEST_PATH], block[1 << 16];
    if (snprintf(draft, sizeof draft, "%s.fauve-%ld", to, (long)getpid()) >= LONGEST_PATH) return ENAMETOOLONG;
    int source = open(from, O_RDONLY), target = source < 0 ? -1 : open(draft, O_WRONLY | O_CREAT | O_EXCL, mode);
    int problem = outcome(target);
    for (ssize_t length; !problem && (length = read(source, block, sizeof block)) != 0;)
        problem = length < 0 ? errno : write(target, block, (size_t)length) == length ? 0 : ENOSPC;
    if (source >= 0) close(source);
    if (target >= 0 && close(target) != 0 && !problem) problem = errno;
    if (!problem) problem = outcome(rename(draft, to));
    if (problem && target >= 0) unlink(draft);
    return problem;
}

static bool is_within(const char *path, const char *folder)
{
    char inner[LONGEST_PATH], outer[LONGEST_PATH];
    if (!realpath(path, inner) || !realpath(folder, outer)) return false;
    return strncmp(inner, outer, strlen(outer)) == 0 && strchr("/", inner[strlen(outer)]);
}

static int copy_tree(const char *from, const char *to)
{
    struct stat status;
    if (stat(from, &status) != 0) return errno;
    if (!S_ISDIR(status.st_mode)) return copy_file(from, to, status.st_mode & 0777);
    int problem = make_folders(to, NULL);
    return problem ? problem : is_within(to, from) ? EINVAL : for_each_entry(from, to, copy_tree);
}

static int move_tree(const char *from, const char *to)
{
    int problem = outcome(rename(from, to));
    if (problem != EXDEV) return problem;
    problem = copy_tree(from, to);
    return problem ? problem : remove_tree(from, "");
}

int fv_change_files(fv_context *ctx, FV_ARGUMENTS, fv_value **problem)
{
    static const struct {
        const char *name;
        action *act;
    } actions[] = {{"make", make_folders},       {"enter", enter_folder},
                   {"remove file", remove_file}, {"remove folder", remove_folder},
                   {"remove tree", remove_tree}, {"copy", copy_tree},
                   {"move", move_tree}};
    size_t which = 0;
    while (!fv_spells(values[0], actions[which].name)) which++;
    char *path = fv_to_utf8(ctx, values[1]), *other = path ? fv_to_utf8(ctx, count > 2 ? values[2] : NULL) : NULL;
    int code = other ? actions[which].act(path, other) : 0;
    int status = other ? fv_give(fv_from_utf8(ctx, code ? strerror(code) : ""), problem) : FV_FAILED;
    free(path);
    free(other);
    return status;
}

int fv_glob(fv_context *ctx, FV_ARGUMENTS, fv_value **paths)
{
    (void)count;
    char *pattern = fv_to_utf8(ctx, values[0]);
    if (!pattern) return FV_FAILED;
    glob_t found = {0};
    ptrdiff_t length = glob(pattern, 0, NULL, &found) == 0 ? (ptrdiff_t)found.gl_pathc : 0;
    fv_value *result = fv_new_matrix(ctx, FV_CELL, length, 1);
    int status = result ? FV_OK : FV_FAILED;
    for (ptrdiff_t k = 0; k < length && status == FV_OK; k++)
        status = fv_give(fv_from_utf8(ctx, found.gl_pathv[k]), &fv_boxes(result)[k]);
    globfree(&found);
    free(pattern);
    return fv_give_if(status, result, paths);
}

int fv_file_facts(fv_context *ctx, FV_ARGUMENTS, fv_value **folder, fv_value **name, fv_value **facts)
{
    (void)count;
    char *path = fv_to_utf8(ctx, values[0]), absolute[LONGEST_PATH];
    if (!path) return FV_FAILED;
    struct stat status = {0};
    struct tm time = {0};
    stat(path, &status);
    localtime_r(&status.st_mtime, &time);
    double numbers[] = {S_ISDIR(status.st_mode),
                        S_ISDIR(status.st_mode) ? 0 : (double)status.st_size,
                        time.tm_year + 1900,
                        time.tm_mon + 1,
                        time.tm_mday,
                        time.tm_hour,
                        time.tm_min,
                        time.tm_sec};
    char *slash = strrchr(path, '/');
    if (slash) *slash = '\0';
    const char *above = !slash ? "." : *path ? path : "/";
    int result = fv_give_both(fv_from_utf8(ctx, realpath(above, absolute) ? absolute : above),
                              fv_from_utf8(ctx, slash ? slash + 1 : path), folder, name);
    free(path);
    FV_TRY(result);
    if (fv_give(fv_wrap(ctx, FV_PLAIN(FV_DOUBLE, numbers, 1, 8)), facts) == FV_OK) return FV_OK;
    fv_box_release(*folder);
    fv_box_release(*name);
    return FV_FAILED;
}
