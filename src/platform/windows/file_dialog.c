/* File dialogs on Windows. They block their caller, so each runs as a task. */
#include "platform/file_dialog.h"
#include "platform/windows/win32.h"

#include <SDL_events.h>
#include <SDL_syswm.h>
#include <commdlg.h>
#include <objbase.h>
#include <wchar.h>

static const wchar_t OPEN_TITLE[] = L"isoterra: open a map", SAVE_TITLE[] = L"isoterra: save the map as";

static bool run_dialog(void *data, Progress *progress)
{
    (void)progress;
    FileDialog *dialog = data;
    char folder_name[PATH_SIZE];
    path_beside(folder_name, dialog->path, "");
    Wide folder = wide_text(folder_name), name = wide_text(path_name(dialog->path));
    for (wchar_t *slash = folder.chars; (slash = wcschr(slash, L'/'));)
        *slash = L'\\';

    const bool saves = dialog->kind == DIALOG_SAVE;
    OPENFILENAMEW request = {.lStructSize = sizeof request,
                             .hwndOwner = dialog->owner,
                             .lpstrFile = name.chars,
                             .nMaxFile = PATH_SIZE,
                             .lpstrInitialDir = folder.chars,
                             .lpstrTitle = saves ? SAVE_TITLE : OPEN_TITLE,
                             .Flags = OFN_NOCHANGEDIR | OFN_HIDEREADONLY |
                                      (saves ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST)};
    CoInitializeEx(NULL, COINIT_APARTMENTTHREADED);
    narrow_path(dialog->path, (saves ? GetSaveFileNameW : GetOpenFileNameW)(&request) ? name.chars : L"");
    CoUninitialize();
    return false;
}

/* A dialog owned by the game's window stays in front of it and shares its taskbar button. */
static HWND game_window(void)
{
    SDL_SysWMinfo about;
    SDL_VERSION(&about.version);
    return SDL_GetWindowWMInfo(SDL_GL_GetCurrentWindow(), &about) ? about.info.win.window : NULL;
}

bool file_dialog_open(FileDialog *dialog, FileDialogKind kind, const char *suggestion, Error *error)
{
    (void)error;
    file_dialog_close(dialog);
    *dialog = (FileDialog){.kind = kind, .is_open = true, .owner = game_window()};
    snprintf(dialog->path, sizeof dialog->path, "%s", suggestion);
    task_start(&dialog->task, run_dialog, dialog);
    return true;
}

static BOOL CALLBACK close_if_our_dialog(HWND window, LPARAM unused)
{
    (void)unused;
    DWORD process;
    wchar_t kind[16];
    GetWindowThreadProcessId(window, &process);
    if (process == GetCurrentProcessId() && GetClassNameW(window, kind, 16) && wcscmp(kind, L"#32770") == 0)
        PostMessageW(window, WM_CLOSE, 0, 0);
    return TRUE;
}

/* The dialog may not be open yet, so keep asking until it is gone. While closing it waits for its owner to
 * handle messages, so keep pumping events. */
void file_dialog_close(FileDialog *dialog)
{
    for (; task_is_running(&dialog->task) && !task_poll(&dialog->task); Sleep(20)) {
        EnumWindows(close_if_our_dialog, 0);
        SDL_PumpEvents();
    }
    dialog->is_open = false;
}

FileDialogOutcome file_dialog_poll(FileDialog *dialog, Error *error)
{
    (void)error;
    if (!task_poll(&dialog->task))
        return DIALOG_PENDING;
    dialog->is_open = false;
    return *dialog->path ? DIALOG_CHOSEN : DIALOG_CANCELLED;
}
