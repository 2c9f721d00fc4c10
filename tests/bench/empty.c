/* The least that a call of a C program can cost. */
int main(void)
{
    return 0;
}
