void gadgetInit(void);
