// Name: Sample Student
// Student ID: 1155000000
// E-mail: sample@example.edu

#include<iostream>
#include<cmath>
#include"RushHour.h"
using namespace std;

RushHour::RushHour(const string g[]){
  grid[0]="########";
  grid[1]=g[0];
  grid[2]=g[1];
  grid[3]=g[2];
  grid[4]=g[3];
  grid[5]=g[4];
  grid[6]=g[5];
  grid[7]="########";
  totalSteps=0;
}

bool RushHour::locateCar(int car,int &row,int &col){
  //go through the 64 tiles with one number
  for(int n=0;n<64;n++){
    char t=grid[n/8][n%8];
    if(t>='0' && t<='9' && t-48==car){
      row=n/8;
      col=n%8;
      return true;
    }
  }
  return false;
}

int RushHour::moveCar(int car,int step){
  int y,x;
  if(locateCar(car,y,x)==false) return 1;
  if(step==0) return 1;
  char me=car+48;
  int w=0,h=0; //width and height of the car
  for(int k=0;k<8;k++){
    if(grid[y][k]==me) w++;
    if(grid[k][x]==me) h++;
  }
  //count the free tiles on both sides
  int before=0,after=0;
  if(w>1){
    while(grid[y][x-before-1]=='.') before++;
    while(x+w+after<8 && grid[y][x+w+after]=='.') after++;
  }
  else{
    while(grid[y-before-1][x]=='.') before++;
    while(grid[y+h+after][x]=='.') after++;
  }
  if(step>after || step<-before) return 2;

  for(int a=0;a<h;a++) for(int b=0;b<w;b++) grid[y+a][x+b]='.';
  if(w>1) x=x+step;
  else y=y+step;
  for(int a=0;a<h;a++) for(int b=0;b<w;b++) grid[y+a][x+b]=me;
  totalSteps=totalSteps+abs(step);
  return 0;
}

bool RushHour::isSolved(){
  if(grid[3][7]=='0') return true;
  else return false;
}

int RushHour::getTotalSteps(){
  return totalSteps;
}

void RushHour::print(){
  for(int k=0;k<8;k++) cout<<grid[k]<<" "<<endl;
  cout<<"Steps: "<<totalSteps<<endl;
}
