#include "core/import/common/file_text.h"

#include <unicode/ucsdet.h>

#include <algorithm>
#include <limits>

#include "core/base/text.h"
#include "core/files/unicode.h"

namespace hullwalk {

std::string decodeText(std::string bytes) {
    constexpr std::size_t kLooked = 32;  // bytes; ICU tells the wide encodings from no more
    constexpr int kSure = 80;            // per cent
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(std::min(bytes.size(), kLooked)), &status);
    if (const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
        match != nullptr && ucsdet_getConfidence(match, &status) >= kSure &&
        std::string_view(ucsdet_getName(match, &status)).starts_with("UTF-16"))
        bytes = toUtf8(bytes, ucsdet_getName(match, &status));
    while (bytes.starts_with(kByteOrderMark))
        bytes.erase(0, kByteOrderMark.size());
    return bytes;
}

std::optional<double> parseFileNumber(std::string_view word) {
    if (const std::optional<double> number = parseNumber(word))
        return number;
    if (word.find(".#") != std::string_view::npos)
        return std::numeric_limits<double>::quiet_NaN();
    std::string pointed(word.substr(0, word.find_last_not_of(',') + 1));
    std::replace(pointed.begin(), pointed.end(), ',', '.');
    return parseNumber(pointed);
}

}  // namespace hullwalk
