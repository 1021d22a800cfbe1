#include "platform/file_dialogs.h"

#include <shobjidl.h>
#include <windows.h>
#include <wrl/client.h>

#include <string>

#include "platform/windows/handles.h"

namespace wallfit {
namespace {

using Microsoft::WRL::ComPtr;
using Path = FileDialogs::Path;

// The type in the list is what makes Windows add the ending to a name typed without one.
void offer_name(IFileDialog& dialog, const Path& name) {
    const std::wstring ending = name.extension();
    const std::wstring pattern = L"*" + ending;
    const COMDLG_FILTERSPEC type{pattern.c_str(), pattern.c_str()};
    dialog.SetFileName(name.c_str());
    dialog.SetFileTypes(1, &type);
    if (!ending.empty()) dialog.SetDefaultExtension(&ending[1]);
}

std::optional<Path> run_dialog(const CLSID& kind, const Path& folder, const Path& name) {
    start_com();
    ComPtr<IFileDialog> dialog;
    if (FAILED(CoCreateInstance(kind, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&dialog))))
        return std::nullopt;
    FILEOPENDIALOGOPTIONS options = 0;
    dialog->GetOptions(&options);
    dialog->SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR);
    ComPtr<IShellItem> start;
    if (!folder.empty() &&
        SUCCEEDED(SHCreateItemFromParsingName(folder.c_str(), nullptr, IID_PPV_ARGS(&start))))
        dialog->SetFolder(start.Get());
    if (!name.empty()) offer_name(*dialog.Get(), name);

    ComPtr<IShellItem> chosen;
    wchar_t* path = nullptr;
    if (FAILED(dialog->Show(GetActiveWindow())) || FAILED(dialog->GetResult(&chosen)) ||
        FAILED(chosen->GetDisplayName(SIGDN_FILESYSPATH, &path)))
        return std::nullopt;
    return ComText(path).get();
}

}  // namespace

FileDialogs system_file_dialogs() {
    return {[](const Path& folder, const std::function<void(const Path&)>& take) {
                if (const auto path = run_dialog(CLSID_FileOpenDialog, folder, {})) take(*path);
            },
            [](const Path& folder, const Path& name) {
                return run_dialog(CLSID_FileSaveDialog, folder, name);
            }};
}

}  // namespace wallfit
