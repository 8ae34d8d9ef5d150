/* A bot that ends with an access violation. */
int main(void) { return *(volatile int *)0; }
