/* Comes before each source in C or C++: the names that Microsoft's compiler has of its own. It
 * includes nothing unless it is asked to, so that a source can still choose its feature macros. */

/* Those that <iostream> brings along in other libraries. */
#ifdef KIT_USUAL_HEADERS
#include <algorithm>
#include <climits>
#include <cmath>
#include <cstring>
#include <ctime>
#endif

#define strcpy_s(to, ...) strcpy(to, KIT_LAST(__VA_ARGS__, __VA_ARGS__, 0))
#define strcat_s(to, ...) strcat(to, KIT_LAST(__VA_ARGS__, __VA_ARGS__, 0))
#define KIT_LAST(first, second, ...) second /* of one or two arguments, given twice */
#define scanf_s scanf
#define sscanf_s sscanf
#define fscanf_s fscanf
#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf
#define fopen_s(file, path, mode) ((*(file) = fopen(path, mode)) == NULL)
#define _tmain main
#define _TCHAR char
#define __int64 long long
