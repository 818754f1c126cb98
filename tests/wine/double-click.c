// Opens a file as Explorer does, with no console and no streams: double-click FILE [ARGUMENTS]

#include <windows.h>

int wmain(int count, wchar_t **arguments) {
    SetStdHandle(STD_INPUT_HANDLE, NULL);
    SetStdHandle(STD_OUTPUT_HANDLE, NULL);
    SetStdHandle(STD_ERROR_HANDLE, NULL);
    wchar_t *more = count > 2 ? arguments[2] : NULL;
    INT_PTR result = (INT_PTR)ShellExecuteW(NULL, L"open", arguments[1], more, NULL, SW_SHOWNORMAL);
    // Anything up to 32 is an error.
    return result <= 32;
}
