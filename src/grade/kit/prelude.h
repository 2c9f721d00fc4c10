/* Comes before each source in C or C++: the names that Microsoft's compiler has of its own. It
 * includes nothing, so that a source can still choose its feature macros. */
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
