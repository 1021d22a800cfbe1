#include "platform/voice.h"

#include <sapi.h>
#include <windows.h>
#include <wrl/client.h>

#include <cwchar>
#include <vector>

#include "platform/windows/handles.h"
#include "platform/windows/text.h"

namespace wallfit {
namespace {

using Microsoft::WRL::ComPtr;
using VoiceToken = ComPtr<ISpObjectToken>;

// The voices that come with a language pack are listed apart from the classic ones.
std::vector<VoiceToken> installed_voices() {
    start_com();
    std::vector<VoiceToken> voices;
    for (const wchar_t* list : {LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices)",
                                LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices)"}) {
        ComPtr<ISpObjectTokenCategory> category;
        ComPtr<IEnumSpObjectTokens> tokens;
        if (FAILED(CoCreateInstance(CLSID_SpObjectTokenCategory, nullptr, CLSCTX_INPROC_SERVER,
                                    IID_PPV_ARGS(&category))) ||
            FAILED(category->SetId(list, FALSE)) ||
            FAILED(category->EnumTokens(nullptr, nullptr, &tokens)))
            continue;
        for (VoiceToken token; tokens->Next(1, token.ReleaseAndGetAddressOf(), nullptr) == S_OK;)
            voices.push_back(token);
    }
    return voices;
}

// Its attribute starts with the number of a locale, in hexadecimal.
bool speaks(const VoiceToken& voice, const std::string& language) {
    ComPtr<ISpDataKey> attributes;
    wchar_t* locales = nullptr;
    if (FAILED(voice->OpenKey(L"Attributes", &attributes)) ||
        FAILED(attributes->GetStringValue(L"Language", &locales)))
        return false;
    const unsigned long own = std::wcstoul(ComText(locales).get(), nullptr, 16);
    const LCID wanted = LocaleNameToLCID(to_wide(language.substr(0, 2)).c_str(), 0);
    return PRIMARYLANGID(own) == PRIMARYLANGID(wanted);
}

// Null until something is said. It is never released, since COM may have ended by then.
ISpVoice* synthesiser = nullptr;

}  // namespace

bool has_voice() { return !installed_voices().empty(); }

// With no voice for the language, silence is better than nonsense.
void say_aloud(std::string_view text, const std::string& language, float volume) {
    constexpr long kChildsPace = -2;
    hush_voice();
    if (text.empty()) return;
    for (const VoiceToken& voice : installed_voices()) {
        if (!speaks(voice, language)) continue;
        if (!synthesiser && FAILED(CoCreateInstance(CLSID_SpVoice, nullptr, CLSCTX_INPROC_SERVER,
                                                    IID_PPV_ARGS(&synthesiser))))
            return;
        synthesiser->SetVoice(voice.Get());
        synthesiser->SetRate(kChildsPace);
        synthesiser->SetVolume(static_cast<USHORT>(volume * 100));
        synthesiser->Speak(to_wide(text).c_str(), SPF_ASYNC | SPF_IS_NOT_XML, nullptr);
        return;
    }
}

void hush_voice() {
    if (synthesiser) synthesiser->Speak(nullptr, SPF_ASYNC | SPF_PURGEBEFORESPEAK, nullptr);
}

}  // namespace wallfit
