var driver = new Driver();
RandomProbes.Register(driver);
ScalarProbes.Register(driver);
VectorProbes.Register(driver);
ShapeProbes.Register(driver);
ContainerProbes.Register(driver);
TextProbes.Register(driver);
return driver.Run(args);
