common: ich, sie, ist, und, der, das, danke
